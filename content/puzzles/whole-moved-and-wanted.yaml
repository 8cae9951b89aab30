title: Moved by one branch, deleted by the other
tier: 5
concepts: [renamed-file, deleted-file]
base:
  scores.js: |
    export function best(scores) {
      return Math.max(...scores);
    }
  scratch.js: |
    export function median(numbers) {
      const sorted = numbers.toSorted((a, b) => a - b);
      return sorted[Math.floor(sorted.length / 2)];
    }
local:
  branch: feature/typical
  message: Show the typical score
  files:
    median.js: |
      export function median(numbers) {
        const sorted = numbers.toSorted((a, b) => a - b);
        return sorted[Math.floor(sorted.length / 2)];
      }
    scores.js: |
      import { median } from './median.js';

      export const typical = (scores) => median(scores);

      export function best(scores) {
        return Math.max(...scores);
      }
    scratch.js: null
remote:
  branch: main
  message: Clear out files that nobody uses
  files:
    scratch.js: null
checks:
  - name: the typical score is shown
    for: local
    file: scores.js
    run: typical([9, 1, 4])
    expect: 4
  - name: the best score is shown
    for: remote
    file: scores.js
    run: best([9, 1, 4])
    expect: 9
answers:
  - file: median.js
    accepted: [local]
    why: main took the file for unused, but feature/typical gave it a name and a caller in scores.js.
    hint: Does any merged file import it, under either name?
