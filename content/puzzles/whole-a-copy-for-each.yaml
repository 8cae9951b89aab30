title: Two folders that ship alone
tier: 5
concepts: [renamed-file, several-files]
base:
  README.md: |
    # Raffle
    Each folder is shipped alone, so no file
    may import from outside its own folder.
  code.js: |
    export function isCode(text) {
      return /^[A-Z]{2}\d{4}$/.test(text);
    }
local:
  branch: main
  message: Check ticket codes on the server
  files:
    code.js: null
    server/claim.js: |
      import { isCode } from './code.js';

      export function claim(code) {
        return isCode(code) ? 200 : 400;
      }
    server/code.js: |
      export function isCode(text) {
        return /^[A-Z]{2}\d{4}$/.test(text);
      }
remote:
  branch: feature/kiosk
  message: Check ticket codes at the kiosk
  files:
    code.js: null
    kiosk/code.js: |
      export function isCode(text) {
        return /^[A-Z]{2}\d{4}$/.test(text);
      }
    kiosk/screen.js: |
      import { isCode } from './code.js';

      export function prompt(typed) {
        return isCode(typed) ? 'Thanks' : 'Try again';
      }
checks:
  - name: the server checks a code
    for: local
    file: server/claim.js
    run: claim('AB1234')
    expect: 200
  - name: the kiosk checks a code
    for: remote
    file: kiosk/screen.js
    run: prompt('nope')
    expect: Try again
answers:
  - file: code.js
    accepted: [both-local-first]
    why: Each branch has a new file that imports `./code.js` from its own folder, and the README forbids sharing one. So both files stay.
    hint: Follow the imports of the two new files.
