title: Count the upgrades
tier: 4
concepts: [version-bump, order-matters]
path: src/save.js

base: |
  // A save's version is the number of steps
  // that have been applied to it.
  export const VERSION = 1;

  const STEPS = [
    (save) => ({ ...save, lives: 3 }),
  ];

  export function upgrade(save) {
    const todo = STEPS.slice(save.version);
    for (const step of todo) save = step(save);
    return { ...save, version: VERSION };
  }

local:
  branch: main
  message: "Saves gain gems and a pet (released: players have version 3 saves)"
  text: |
    // A save's version is the number of steps
    // that have been applied to it.
    export const VERSION = 3;

    const STEPS = [
      (save) => ({ ...save, lives: 3 }),
      (save) => ({ ...save, gems: 0 }),
      (save) => ({ ...save, pet: 'cat' }),
    ];

    export function upgrade(save) {
      const todo = STEPS.slice(save.version);
      for (const step of todo) save = step(save);
      return { ...save, version: VERSION };
    }

remote:
  branch: feature/map
  message: Saves gain a map (not released yet)
  text: |
    // A save's version is the number of steps
    // that have been applied to it.
    export const VERSION = 2;

    const STEPS = [
      (save) => ({ ...save, lives: 3 }),
      (save) => ({ ...save, map: [] }),
    ];

    export function upgrade(save) {
      const todo = STEPS.slice(save.version);
      for (const step of todo) save = step(save);
      return { ...save, version: VERSION };
    }

checks:
  - name: an old save gains gems and a pet
    for: local
    run: |
      const { gems, pet } = upgrade({ version: 1 });
      [gems, pet]
    expect: [0, cat]
  - name: an old save gains a map
    for: remote
    run: |
      upgrade({ version: 1 }).map
    expect: []
  - name: loading a save again keeps the player's gems and pet
    for: local
    run: |
      const { gems, pet } = upgrade({ ...upgrade({ version: 1 }), gems: 7, pet: 'owl' });
      [gems, pet]
    expect: [7, owl]
  - name: loading a save again keeps the player's map
    for: remote
    run: |
      upgrade({ ...upgrade({ version: 1 }), map: ['cave'] }).map
    expect: [cave]
  - name: a released version 3 save keeps its pet and gains a map
    for: merge
    run: |
      const { pet, map } = upgrade({ version: 3, lives: 3, gems: 7, pet: 'owl' });
      [pet, map]
    expect: [owl, []]
  - name: the version is the number of steps
    for: merge
    run: VERSION
    expect: 4

answers:
  - accepted: []
    hint: Read the comment. How many steps will the merged list have?
    why: >-
      This version is a count, so the higher number does not win. One step from the base, two from
      main and one from feature/map make 4; with less, a step runs again on every load and wipes the
      player's progress.
    solutions:
      - |
        export const VERSION = 4;
      - |
        const STEP_COUNT = 4;
        export const VERSION = STEP_COUNT;
    mistakes:
      - loses: local
        text: |
          export const VERSION = 1;
      - loses: remote
        text: |
          export const VERSION = Math.max(3, 2);
  - accepted: [both-local-first]
    hint: A version 3 save skips the first three steps. Which three has it really had?
    why: >-
      Players already have saves that went through main's steps, so those must keep their places.
      The unreleased step from feature/map goes after them.
