title: Two files of helpers with one name
tier: 5
concepts: [added-twice]
base:
  player.js: |
    export const player = { volume: 5, track: 0 };
local:
  branch: main
  message: Keep the volume between 0 and 10
  files:
    maths.js: |
      export function clamp(n, low, high) {
        return Math.min(high, Math.max(low, n));
      }
    volume.js: |
      import { clamp } from './maths.js';

      export const louder = (now) => clamp(now + 1, 0, 10);
remote:
  branch: feature/repeat
  message: Go back to the first track after the last
  files:
    maths.js: |
      export const wrap = (n, size) => n % size;
    tracks.js: |
      import { wrap } from './maths.js';

      export const next = (now, all) => wrap(now + 1, all);
checks:
  - name: the volume stops at 10
    for: local
    file: volume.js
    run: louder(10)
    expect: 10
  - name: the first track follows the last
    for: remote
    file: tracks.js
    run: next(2, 3)
    expect: 0
answers:
  - file: maths.js
    accepted: [both-local-first, both-remote-first]
    why: The two files share only their name. volume.js needs `clamp` and tracks.js needs `wrap`, so both stay.
    hint: See what the other new files import.
