title: No conflict, and a file not found
tier: 5
concepts: [renamed-file, several-files]
base:
  price.js: |
    import { nights } from './time.js';

    export const price = (from, to) => nights(from, to) * 80;
  time.js: |
    export function nights(from, to) {
      return (Date.parse(to) - Date.parse(from)) / 864e5;
    }
local:
  branch: main
  message: Rename time.js to dates.js
  files:
    dates.js: |
      export function nights(from, to) {
        return (Date.parse(to) - Date.parse(from)) / 864e5;
      }
    price.js: |
      import { nights } from './dates.js';

      export const price = (from, to) => nights(from, to) * 80;
    time.js: null
remote:
  branch: feature/towels
  message: Change the towels on every third night
  files:
    towels.js: |
      import { nights } from './time.js';

      export function changes(from, to) {
        return Math.floor(nights(from, to) / 3);
      }
checks:
  - name: a stay has its price
    for: local
    file: price.js
    run: price('2024-05-01', '2024-05-03')
    expect: 160
  - name: a week has two changes of towels
    for: remote
    file: towels.js
    run: changes('2024-05-01', '2024-05-08')
    expect: 2
answers:
  - edits:
      - file: towels.js
        replaces: import { nights } from './time.js';
        text: import { nights } from './dates.js';
    why: Git follows a renamed file, but not the imports that name it. The new towels.js still asks for the old path.
    hint: Does every import lead to a file that exists?
