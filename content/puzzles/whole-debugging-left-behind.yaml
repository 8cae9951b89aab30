title: A commit that only helped you debug
tier: 5
concepts: [long-rebase]
operation: rebase
base:
  display.js: |
    export const show = (degrees) => `${degrees}`;
  oven.js: |
    export const heat = (now, target) => now > target;
  timer.js: |
    export const isDone = (left) => left === 0;
local:
  branch: main
  message: Heat while the oven is too cold, show whole degrees, and end a timer that overran
  files:
    display.js: |
      export const show = (degrees) => `${Math.round(degrees)}`;
    oven.js: |
      export const heat = (now, target) => now < target;
    timer.js: |
      export const isDone = (left) => left <= 0;
remote:
  branch: feature/display
  commits:
    - message: Force the heater on, to find out why it never starts
      files:
        oven.js: |
          export const heat = (now, target) => true;
    - message: End a timer that overran
      files:
        timer.js: |
          export const isDone = (left) => left <= 0;
    - message: Show the unit after the temperature
      files:
        display.js: |
          export const show = (degrees) => `${degrees} C`;
checks:
  - name: the oven heats only while it is too cold
    for: local
    file: oven.js
    run: "[heat(20, 180), heat(200, 180)]"
    expect: [true, false]
  - name: whole degrees are shown
    for: local
    file: display.js
    run: show(179.6).split(' ')[0]
    expect: "180"
  - name: a timer that overran is done
    for: remote
    commit: 2
    file: timer.js
    run: isDone(-1)
    expect: true
  - name: the unit is shown
    for: remote
    commit: 3
    file: display.js
    run: show(180)
    expect: 180 C
answers:
  - file: oven.js
    accepted: [local]
    why: The commit was an experiment, and main has found and fixed the fault. Nothing of it should stay, so skipping it is the shortest way.
    hint: What was this commit for, and is that still needed?
  - file: display.js
    solutions:
      - |
        export const show = (degrees) =>
          `${Math.round(degrees)} C`;
      - |
        export const show = (d) => Math.round(d) + ' C';
    why: main rounds the number, and this commit adds the unit.
    hint: One change is inside the braces, and the other outside.
