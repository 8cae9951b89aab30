title: Addresses for blog posts
path: blog/slug.js

base: |
  // The last part of a post's address: "Rainy Day" gives "rainy-day".
  export function slug(title) {
    const words = title.toLowerCase().split(' ');
    return words.join('-');
  }

checks:
  - name: '"Rainy Day" gives "rainy-day"'
    run: slug('Rainy Day')
    expect: "rainy-day"
  - name: digits are kept
    run: slug('Top 10 Soups')
    expect: "top-10-soups"

rounds:
  - tickets:
      - title: Ignore extra spaces
        branch: fix/extra-spaces
        text: >-
          A title typed with extra spaces gets stray dashes, as in `rainy--day`. Make `slug` put exactly one dash
          between words, however many spaces there are. Spaces at the start or the end of the title give no dash.
        checks:
          - name: three spaces give one dash
            run: slug('Rainy   Day')
            expect: "rainy-day"
          - name: spaces at the ends give no dash
            run: slug(' Rainy Day ')
            expect: "rainy-day"
        changes:
          - edits:
              - replace: const words = title.toLowerCase().split(' ');
                with: const words = title.toLowerCase().trim().split(/ +/);
          - edits:
              - replace: return words.join('-');
                with: return words.filter((word) => word !== '').join('-');
          - edits:
              - replace: const words = title.toLowerCase().split(' ');
                with: |
                  const words = [];
                  for (const word of title.toLowerCase().split(' ')) {
                    if (word) words.push(word);
                  }

      - title: Drop question marks and commas
        branch: fix/punctuation
        text: >-
          A question mark in an address breaks the link, and commas look untidy. Make `slug` leave out every `?` and
          every `,` of the title. `Tea, Anyone?` should give `tea-anyone`.
        checks:
          - name: '"Tea, Anyone?" gives "tea-anyone"'
            run: slug('Tea, Anyone?')
            expect: "tea-anyone"
          - name: every mark goes, not only the first
            run: slug('Who, What, Why??')
            expect: "who-what-why"
        changes:
          - edits:
              - replace: const words = title.toLowerCase().split(' ');
                with: |
                  const plain = title.replaceAll('?', '').replaceAll(',', '');
                  const words = plain.toLowerCase().split(' ');
          - edits:
              - replace: return words.join('-');
                with: return words.join('-').replace(/[?,]/g, '');
          - edits:
              - replace: const words = title.toLowerCase().split(' ');
                with: const words = title.toLowerCase().replace(/[?,]/g, '').split(' ');

    merged: |
      // The last part of a post's address: "Rainy Day" gives "rainy-day".
      export function slug(title) {
        const plain = title.replaceAll('?', '').replaceAll(',', '');
        const words = plain.toLowerCase().trim().split(/ +/);
        return words.join('-');
      }
    why: >-
      Both tickets change how the title is cut into words. The steps have to form one chain, in which each works on
      the result of the one before.

  - tickets:
      - title: Leave out "a" and "the"
        branch: feature/small-words
        text: >-
          Small words make addresses long. Make `slug` leave out the words `a` and `the`, in capitals or not, so that
          `The Cat in a Box` gives `cat-in-box`. Longer words, such as `theatre`, stay whole.
        checks:
          - name: '"The Cat in a Box" gives "cat-in-box"'
            run: slug('The Cat in a Box')
            expect: "cat-in-box"
          - name: '"theatre" stays whole'
            run: slug('At the Theatre')
            expect: "at-theatre"
        changes:
          - edits:
              - replace: return words.join('-');
                with: |
                  const kept = words.filter((word) => word !== 'a' && word !== 'the');
                  return kept.join('-');
          - edits:
              - replace: const words = plain.toLowerCase().trim().split(/ +/);
                with: |
                  const words = plain.toLowerCase().trim().split(/ +/)
                    .filter((word) => !['a', 'the'].includes(word));
          - edits:
              - replace: return words.join('-');
                with: |
                  const kept = [];
                  for (const word of words) {
                    if (word !== 'a' && word !== 'the') kept.push(word);
                  }
                  return kept.join('-');

      - title: Stop after five words
        branch: feature/five-words
        text: >-
          Some addresses fill a whole line. When the result of `slug` would have more than five words, keep only its
          first five. Shorter ones stay as they are.
        checks:
          - name: seven words are cut to the first five
            run: slug('One Two Three Four Five Six Seven')
            expect: "one-two-three-four-five"
          - name: the slug of "The Long Road to a Very Small Town" has five words
            run: slug('The Long Road to a Very Small Town').split('-').length
            expect: 5
        changes:
          - edits:
              - replace: return words.join('-');
                with: return words.slice(0, 5).join('-');
          - edits:
              - replace: return words.join('-');
                with: |
                  while (words.length > 5) words.pop();
                  return words.join('-');
          - edits:
              - replace: const words = plain.toLowerCase().trim().split(/ +/);
                with: const words = plain.toLowerCase().trim().split(/ +/, 5);

    merged: |
      // The last part of a post's address: "Rainy Day" gives "rainy-day".
      export function slug(title) {
        const plain = title.replaceAll('?', '').replaceAll(',', '');
        const words = plain.toLowerCase().trim().split(/ +/);
        const kept = words.filter((word) => word !== 'a' && word !== 'the');
        return kept.slice(0, 5).join('-');
      }
    why: >-
      Both tickets shorten the list of words. The small words go first: if the list is cut to five before that, the
      slug ends up with fewer than five.

  - tickets:
      - title: Let the caller choose the separator
        branch: feature/separator
        text: >-
          The wiki wants underscores. Give `slug` a second parameter for the text that goes between the words, so that
          `slug('Rainy Day', '_')` gives `rainy_day`. Without it, the dash is used as before.
        checks:
          - name: an underscore can go between words
            run: slug('Rainy Day', '_')
            expect: "rainy_day"
          - name: a full stop can go between words
            run: slug('Top 10 Soups', '.')
            expect: "top.10.soups"
        changes:
          - edits:
              - replace: export function slug(title) {
                with: export function slug(title, separator = '-') {
              - replace: return kept.slice(0, 5).join('-');
                with: return kept.slice(0, 5).join(separator);
          - edits:
              - replace: export function slug(title) {
                with: export function slug(title, between) {
              - replace: return kept.slice(0, 5).join('-');
                with: return kept.slice(0, 5).join(between ?? '-');
          - edits:
              - replace: export function slug(title) {
                with: |
                  export function slug(title, glue) {
                    if (glue === undefined) glue = '-';
              - replace: return kept.slice(0, 5).join('-');
                with: return kept.slice(0, 5).join(glue);

      - title: Call an empty address "untitled"
        branch: fix/untitled
        text: >-
          A post with a title such as `???` gets no address at all. Whenever `slug` would return an empty text, make
          it return `untitled` instead.
        checks:
          - name: an empty title gives "untitled"
            run: slug('')
            expect: "untitled"
          - name: '"???" gives "untitled"'
            run: slug('???')
            expect: "untitled"
          - name: '"The" gives "untitled"'
            run: slug('The')
            expect: "untitled"
        changes:
          - edits:
              - replace: return kept.slice(0, 5).join('-');
                with: return kept.slice(0, 5).join('-') || 'untitled';
          - edits:
              - replace: return kept.slice(0, 5).join('-');
                with: |
                  const address = kept.slice(0, 5).join('-');
                  return address === '' ? 'untitled' : address;
          - edits:
              - replace: return kept.slice(0, 5).join('-');
                with: |
                  if (!kept.some((word) => word)) return 'untitled';
                  return kept.slice(0, 5).join('-');

    merged: |
      // The last part of a post's address: "Rainy Day" gives "rainy-day".
      export function slug(title, separator = '-') {
        const plain = title.replaceAll('?', '').replaceAll(',', '');
        const words = plain.toLowerCase().trim().split(/ +/);
        const kept = words.filter((word) => word !== 'a' && word !== 'the');
        return kept.slice(0, 5).join(separator) || 'untitled';
      }
    why: >-
      Both tickets change what is returned. The new parameter merges without a conflict, but it does nothing unless
      the merged `join` still uses it.
