title: A backport without its helper
tier: 4
concepts: [cherry-pick, same-line, order-matters]
path: src/player.js
operation: cherry-pick

base: |
  import { clamp } from './range.js';

  export function skip(track, seconds) {
    const { length } = track; // whole seconds
    const to = track.time + seconds;
    const time = to;

    const state = { ...track, time };
    return state;
  }

local:
  branch: release/1.x
  message: Skip to whole seconds; report the new state (1.x has no range.js)
  text: |
    export function skip(track, seconds, report) {
      const { length } = track; // whole seconds
      const to = track.time + seconds;
      const time = Math.round(to);

      const state = { ...track, time };
      report(JSON.stringify(state));
      return state;
    }

remote:
  branch: main
  message: Keep skips inside the track, and flag when one reaches the end
  text: |
    import { clamp } from './range.js';

    export function skip(track, seconds) {
      const { length } = track; // whole seconds
      const to = track.time + seconds;
      const time = clamp(to, 0, length);

      const state = { ...track, time };
      state.ended = time === length;
      return state;
    }

modules:
  ./range.js: |
    export const clamp = (n, low, high) => Math.min(high, Math.max(low, n));

checks:
  - name: a skip lands on the nearest whole second
    for: local
    run: "[10.4, 10.6].map((time) => skip({ time, length: 60 }, 5, () => {}).time)"
    expect: [15, 16]
  - name: a skip stops at the end of the track
    for: remote
    run: "skip({ time: 55, length: 60 }, 10, () => {}).time"
    expect: 60
  - name: a skip back stops at the start
    for: remote
    run: "skip({ time: 5, length: 60 }, -10, () => {}).time"
    expect: 0
  - name: the new time is reported once
    for: local
    run: |
      const sent = [];
      skip({ time: 10, length: 60 }, 5, (json) => sent.push(JSON.parse(json).time));
      sent
    expect: [15]
  - name: only a skip to the end is flagged as ended
    for: remote
    run: "[5, 50].map((by) => skip({ time: 10, length: 60 }, by, () => {}).ended)"
    expect: [false, true]
  - name: the reported state says that the track ended
    for: merge
    run: |
      let sent;
      skip({ time: 50, length: 60 }, 10, (json) => { sent = JSON.parse(json); });
      sent
    expect: { "time": 60, "length": 60, "ended": true }

answers:
  - accepted: []
    solutions:
      - |
        const inside = Math.min(to, length);
        const time = Math.round(Math.max(0, inside));
      - |
        let time = Math.round(to);
        if (time < 0) time = 0;
        if (time > length) time = length;
    mistakes:
      - loses: local
        text: |
          const time = Math.max(0, Math.min(to, length));
      - loses: remote
        text: |
          const time = Math.min(Math.round(to), length);
    hint: Look at the top of the merged file. Where would `clamp` come from?
    why: >-
      A cherry-pick brings one commit, and not the earlier ones that it relies on. `clamp` reached
      main earlier and the release never got it, so write the limits out with `Math.min` and
      `Math.max`, and keep the release's rounding.
  - accepted: [both-remote-first]
    hint: What is in `state` at the moment when it is turned into JSON?
    why: >-
      The picked commit's flag must be set before the release reports the state. The commit was
      written without that report in view, so fitting the two together is part of the backport.
