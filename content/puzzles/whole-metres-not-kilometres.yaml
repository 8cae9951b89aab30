title: A badge that still counts in kilometres
tier: 5
concepts: [several-files]
base:
  route.js: |
    export function distance(legs) {
      const metres = legs.reduce((a, b) => a + b, 0);
      return metres / 1000;
    }
  summary.js: |
    import { distance } from './route.js';

    export function summary(run) {
      const km = distance(run.legs);
      return `${km} km`;
    }
local:
  branch: refactor/metres
  message: Make distance() give metres
  files:
    route.js: |
      export function distance(legs) {
        const metres = legs.reduce((a, b) => a + b, 0);
        return metres;
      }
    summary.js: |
      import { distance } from './route.js';

      export function summary(run) {
        const km = distance(run.legs) / 1000;
        return `${km} km`;
      }
remote:
  branch: main
  message: Name the run in its summary, and give a badge from 10 km
  files:
    badges.js: |
      import { distance } from './route.js';

      export function badges(run) {
        const isLong = distance(run.legs) >= 10;
        return isLong ? ['10K'] : [];
      }
    summary.js: |
      import { distance } from './route.js';

      export function summary(run) {
        const km = distance(run.legs);
        return `${run.name}: ${km} km`;
      }
checks:
  - name: a distance is in metres
    for: local
    file: route.js
    run: distance([400, 600])
    expect: 1000
  - name: the summary has the name and the kilometres
    for: remote
    file: summary.js
    run: "summary({ name: 'Park', legs: [2500] })"
    expect: "Park: 2.5 km"
  - name: only a run of 10 km or more earns the badge
    for: remote
    file: badges.js
    run: "[9999, 10000].map((m) => badges({ legs: [m] }))"
    expect: [[], [10K]]
answers:
  - file: summary.js
    solutions:
      - |2
          const km = distance(run.legs) / 1000;
          return `${run.name}: ${km} km`;
      - |2
          const metres = distance(run.legs);
          return `${run.name}: ${metres / 1000} km`;
    why: refactor/metres has to divide by 1000 now, and main puts the name in front.
    hint: What unit does `distance` give in the merged route.js?
  - edits:
      - file: badges.js
        replaces: "  const isLong = distance(run.legs) >= 10;"
        text: "  const isLong = distance(run.legs) >= 10000;"
    why: main compares the distance with 10, meaning kilometres. Since refactor/metres, that is ten metres.
    hint: Read every caller of `distance`.
