title: Icons for files
path: files/icon.js

base: |
  const ICONS = {
    jpg: 'picture',
    mp3: 'music',
    txt: 'page',
  };

  export function iconFor(name) {
    const ending = name.split('.').pop();
    return ICONS[ending] ?? 'blank';
  }

checks:
  - name: '"cat.jpg" is a picture'
    run: iconFor('cat.jpg')
    expect: "picture"
  - name: '"my.notes.txt" is a page'
    run: iconFor('my.notes.txt')
    expect: "page"
  - name: an unknown ending is blank
    run: iconFor('data.xyz')
    expect: "blank"

rounds:
  - tickets:
      - title: Give zip and gif files an icon
        branch: feature/more-icons
        text: >-
          Two common kinds of file still get the blank icon. Make `iconFor` return `box` for a name that ends in
          `.zip`, and `picture` for one that ends in `.gif`.
        checks:
          - name: '"photos.zip" is a box'
            run: iconFor('photos.zip')
            expect: "box"
          - name: '"wave.gif" is a picture'
            run: iconFor('wave.gif')
            expect: "picture"
        changes:
          - text: |
              const ICONS = {
                gif: 'picture',
                jpg: 'picture',
                mp3: 'music',
                txt: 'page',
                zip: 'box',
              };

              export function iconFor(name) {
                const ending = name.split('.').pop();
                return ICONS[ending] ?? 'blank';
              }
          - text: |
              const ICONS = {
                jpg: 'picture',
                mp3: 'music',
                txt: 'page',
                zip: 'box',
                gif: 'picture',
              };

              export function iconFor(name) {
                const ending = name.split('.').pop();
                return ICONS[ending] ?? 'blank';
              }
          - edits:
              - replace: return ICONS[ending] ?? 'blank';
                with: |
                  if (ending === 'zip') return 'box';
                  if (ending === 'gif') return 'picture';
                  return ICONS[ending] ?? 'blank';

      - title: Accept endings in capitals
        branch: fix/capital-endings
        text: >-
          Cameras write names such as `IMG_1.JPG`, and those get the blank icon. Make `iconFor` find the icon of every
          ending that it knows, in capitals, small letters or a mix.
        checks:
          - name: '"IMG_1.JPG" is a picture'
            run: iconFor('IMG_1.JPG')
            expect: "picture"
          - name: '"Song.Mp3" is music'
            run: iconFor('Song.Mp3')
            expect: "music"
          - name: '"A.ZIP" gets the same icon as "a.zip"'
            run: iconFor('A.ZIP') === iconFor('a.zip')
            expect: true
        changes:
          - edits:
              - replace: const ending = name.split('.').pop();
                with: const ending = name.split('.').pop().toLowerCase();
          - edits:
              - replace: return ICONS[ending] ?? 'blank';
                with: return ICONS[ending.toLowerCase()] ?? 'blank';
          - edits:
              - replace: const ending = name.split('.').pop();
                with: |
                  name = name.toLowerCase();
                  const ending = name.split('.').pop();

    merged: |
      const ICONS = {
        gif: 'picture',
        jpg: 'picture',
        mp3: 'music',
        txt: 'page',
        zip: 'box',
      };

      export function iconFor(name) {
        const ending = name.split('.').pop().toLowerCase();
        return ICONS[ending] ?? 'blank';
      }
    why: >-
      One ticket is about the table, and the other about the code that reads it. If each change stays in its own part,
      git merges them, and the new endings work in capitals too.
