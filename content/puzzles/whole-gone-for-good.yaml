title: A polish for a page that is gone
tier: 5
concepts: [deleted-file, several-files]
base:
  guestbook.js: |
    export function guestbook(entries) {
      return entries.map(({ text }) => text).join('\n');
    }
  menu.js: |
    export const MENU = [
      'Home',
      'Guestbook',
      'Rooms',
    ];
  rooms.js: |
    export function rooms(list) {
      return list.map(({ name }) => name).join('\n');
    }
local:
  branch: feature/bullets
  message: Show lists with bullets, and call Rooms "Our rooms"
  files:
    guestbook.js: |
      export function guestbook(entries) {
        return entries.map((e) => `• ${e.text}`).join('\n');
      }
    menu.js: |
      export const MENU = [
        'Home',
        'Guestbook',
        'Our rooms',
      ];
    rooms.js: |
      export function rooms(list) {
        return list.map((r) => `• ${r.name}`).join('\n');
      }
remote:
  branch: main
  message: Close the guestbook, which only gets spam
  files:
    guestbook.js: null
    menu.js: |
      export const MENU = [
        'Home',
        'Rooms',
      ];
checks:
  - name: the guestbook's code is gone
    for: remote
    file: menu.js
    run: import('./guestbook.js').then(() => 'still there', () => 'gone')
    expect: gone
  - name: the menu has no guestbook
    for: remote
    file: menu.js
    run: MENU.includes('Guestbook')
    expect: false
  - name: the menu says "Our rooms"
    for: local
    file: menu.js
    run: MENU.filter((item) => /rooms/i.test(item))
    expect: [Our rooms]
  - name: rooms have bullets
    for: local
    file: rooms.js
    run: "rooms([{ name: 'Attic' }])"
    expect: • Attic
answers:
  - file: guestbook.js
    accepted: [remote]
    why: main closed the guestbook for good. feature/bullets only restyled it, and nothing imports it.
    hint: Did the code move somewhere, or does anything still need it?
  - file: menu.js
    solutions:
      - |2
          'Our rooms',
      - |2
          "Our rooms"
    why: main took the guestbook off the menu, and feature/bullets renamed the entry below it.
    hint: Each branch changed one entry.
