title: Reset means reset
tier: 1
concepts: [same-intent, bug-fix]
path: src/stopwatch.js

base: |
  export class Stopwatch {
    elapsed = 0;
    laps = [];

    lap() {
      this.laps.push(this.elapsed);
    }

    reset() {
      this.elapsed = 0;
    }
  }

local:
  branch: main
  message: Forget the laps on reset
  text: |
    export class Stopwatch {
      elapsed = 0;
      laps = [];

      lap() {
        this.laps.push(this.elapsed);
      }

      reset() {
        this.elapsed = 0;
        this.laps = [];
      }
    }

remote:
  branch: fix/old-laps
  message: Old laps no longer show after a reset
  text: |
    export class Stopwatch {
      elapsed = 0;
      laps = [];

      lap() {
        this.laps.push(this.elapsed);
      }

      reset() {
        this.elapsed = 0;
        this.laps.length = 0;
      }
    }

checks:
  - name: a reset leaves no laps
    for: local
    run: |
      const watch = new Stopwatch();
      watch.lap();
      watch.reset();
      watch.laps
    expect: []
  - name: only laps after the reset are kept
    for: remote
    run: |
      const watch = new Stopwatch();
      watch.elapsed = 30;
      watch.lap();
      watch.reset();
      watch.elapsed += 7;
      watch.lap();
      watch.laps
    expect: [7]

answers:
  - accepted: [local, remote, both-local-first, both-remote-first]
    hint: What is in `this.laps` after each line has run?
    why: >-
      main starts a new list and fix/old-laps empties the old one. Either way the stopwatch has no
      laps after a reset, and doing both changes nothing more.
