title: Not past a hundred
tier: 1
concepts: [same-intent]
path: src/volume.js

base: |
  const STEP = 10;

  export function volumeUp(player) {
    let level = player.volume + STEP;
    return {
      ...player,
      volume: level,
      muted: false,
    };
  }

local:
  branch: main
  message: Cap the volume at 100
  text: |
    const STEP = 10;

    export function volumeUp(player) {
      let level = player.volume + STEP;
      level = Math.min(level, 100);
      return {
        ...player,
        volume: level,
        muted: false,
      };
    }

remote:
  branch: fix/too-loud
  message: Volume up stops at the maximum
  text: |
    const STEP = 10;

    export function volumeUp(player) {
      let level = player.volume + STEP;
      if (level > 100) level = 100;
      return {
        ...player,
        volume: level,
        muted: false,
      };
    }

checks:
  - name: one step up from 95 is 100
    for: local
    run: "volumeUp({ volume: 95 }).volume"
    expect: 100
  - name: the volume stays at 100
    for: remote
    run: "volumeUp({ volume: 100 }).volume"
    expect: 100
  - name: one step up from 40 is 50
    for: merge
    run: "volumeUp({ volume: 40 }).volume"
    expect: 50

answers:
  - accepted: [local, remote, both-local-first, both-remote-first]
    hint: Try a level of 105 with each line, then with both.
    why: >-
      `Math.min` and the `if` set the same ceiling. Capping a number twice gives the same result as
      capping it once, so every pick works.
