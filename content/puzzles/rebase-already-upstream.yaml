title: Already upstream
tier: 2
concepts: [rebase, duplicates]
path: src/stats.js
operation: rebase

base: |
  export function mean(temps) {
    let sum = 0;
    for (const n of temps) sum += n;
    return sum / temps.length;
  }

  export function latest(temps) {
    return temps.at(-1);
  }

local:
  branch: main
  message: Add highest (squashed from feature/highest, with a fix from review)
  text: |
    export function mean(temps) {
      let sum = 0;
      for (const n of temps) sum += n;
      return sum / temps.length;
    }

    export function highest(temps) {
      let top = -Infinity;
      for (const n of temps) {
        if (n > top) top = n;
      }
      return top;
    }

    export function latest(temps) {
      return temps.at(-1);
    }

remote:
  branch: feature/highest
  message: Add highest, for the largest reading
  text: |
    export function mean(temps) {
      let sum = 0;
      for (const n of temps) sum += n;
      return sum / temps.length;
    }

    export function highest(temps) {
      let top = 0;
      for (const n of temps) if (n > top) top = n;
      return top;
    }

    export function latest(temps) {
      return temps.at(-1);
    }

checks:
  - name: highest finds the warmest reading
    for: remote
    run: "highest([3, 11, 7])"
    expect: 11
  - name: highest works when every reading is below zero
    for: local
    run: "highest([-8, -2, -5])"
    expect: -2
  - name: the mean is unchanged
    for: merge
    run: "mean([2, 4])"
    expect: 3

answers:
  - accepted: [local]
    hint: Layout aside, the two versions differ in one value. Try each on a freezing day.
    why: >-
      Upstream already has your work, squashed and corrected for temperatures below zero, so git
      does not recognise it as your commit. Keep upstream, which a rebase calls "ours". Your commit
      then has nothing left to add, and `git rebase --skip` would do the same.
