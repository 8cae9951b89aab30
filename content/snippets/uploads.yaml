path: src/uploads.js
branches: [feature/attachments, fix/rejected-uploads]

text: |
  export const MAX_MEGABYTES = 25;

  const TYPES = {
    png: 'image/png',
    swf: 'application/x-shockwave-flash',
    pdf: 'application/pdf',
    txt: 'text/plain',
  };

  export function typeOf(name) {
    const ext = name.split('.')[1];
    return TYPES[ext] ?? null;
  }

  // Gives the reason to refuse a file, if any
  export function refusal(file) {
    const limit = MAX_MEGABYTES * 1e6;
    if (!typeOf(file.name)) return 'type';
    return file.bytes > limit ? 'size' : null;
  }

  export function storageKey(owner, original) {
    const folder = `users/${owner}`;
    let leaf = original.trim();
    return `${folder}/${leaf}`;
  }

checks:
  - name: a known extension gives its type
    run: "['a.png', 'a.pdf', 'a.exe'].map(typeOf)"
    expect: [image/png, application/pdf, null]
  - name: a file over the limit is refused
    run: "[0, 1].map((over) => refusal({ name: 'a.pdf', bytes: MAX_MEGABYTES * 1e6 + over }))"
    expect: [null, size]
  - name: a file of unknown type is refused
    run: "refusal({ name: 'a.exe', bytes: 9 })"
    expect: type
  - name: a file is stored under its owner
    run: storageKey(7, ' cv.pdf')
    expect: users/7/cv.pdf

variables:
  - name: ext
    renames: [suffix, ending, kind]
    notes: [Without the dot, The contents are not read]
  - name: limit
    renames: [maxBytes, ceiling, quota]
    notes: [In bytes, Decimal megabytes]
  - name: folder
    renames: [prefix, dir, home]
    notes: [One for each account, No slash at the end]

constants:
  - name: MAX_MEGABYTES
    values: [5, 10, 20, 40, 50, 100]
    notes: [For each file, Matches the proxy's setting]

comments:
  - above: export function storageKey(owner, original) {
    notes: [Where the file is kept, A path inside the bucket, Never shown to other users]

twins:
  - after: export function refusal(file) {
    spellings:
      - if (file.bytes === 0) return 'empty';
      - if (!file.bytes) return 'empty';
      - if (file.bytes < 1) return 'empty';
    messages: [refuse an empty file, catch zero-byte uploads]
    check: { name: an empty file is refused, run: "refusal({ name: 'a.pdf', bytes: 0 })", expect: empty }

entries:
  - after: "txt: 'text/plain',"
    options:
      - text: "webp: 'image/webp',"
        message: accept WebP images
        check: { name: WebP is a known type, run: typeOf('a.webp'), expect: image/webp }
      - text: "csv: 'text/csv',"
        message: accept CSV files
        check: { name: CSV is a known type, run: typeOf('a.csv'), expect: text/csv }
      - text: "mp4: 'video/mp4',"
        message: accept MP4 videos
        check: { name: MP4 is a known type, run: typeOf('a.mp4'), expect: video/mp4 }

steps:
  - after: let leaf = original.trim();
    first:
      text: leaf = decodeURIComponent(leaf);
      message: decode %-escapes in file names
      check:
        name: an escaped space is decoded
        run: storageKey(7, 'my%20cv.pdf')
        expect: users/7/my cv.pdf
    second:
      text: leaf = leaf.replaceAll('/', '_');
      message: let no slash into a file name
      check: { name: a slash in a name is replaced, run: "storageKey(7, 'a/b.pdf')", expect: users/7/a_b.pdf }
    together:
      name: an escaped slash is replaced too
      run: storageKey(7, 'a%2Fb.pdf')
      expect: users/7/a_b.pdf
    reason: Decoding turns %2F into a slash, so slashes have to be replaced after it.

fixes:
  - line: const ext = name.split('.')[1];
    partial:
      text: |
        const [, a, b] = name.split('.');
        const ext = b ?? a;
      message: allow two dots in a name
      check: { name: a name with two dots has a type, run: typeOf('cv.final.pdf'), expect: application/pdf }
    full:
      text: const ext = name.split('.').pop();
      message: allow names like cv.1.2.pdf
      check: { name: a name with three dots has a type, run: typeOf('cv.1.2.pdf'), expect: application/pdf }
    notes: [Without the dot, The contents are not read]

removals:
  - text: "swf: 'application/x-shockwave-flash',"
    message: stop accepting Flash
    check: { name: Flash is not a known type, run: typeOf('a.swf'), expect: null }
    notes: [Old course material, Needs a browser plug-in]
