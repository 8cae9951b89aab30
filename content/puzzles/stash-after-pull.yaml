title: Stash, pull, pop
tier: 3
concepts: [stash-pop, order-matters, superset]
path: src/podium.js
operation: stash-pop

base: |
  function place(n) {
    const end = 'th';
    return n + end;
  }

  export function results(runners) {
    let list = [...runners];
    list.sort((a, b) => a.time - b.time);
    return list.map(
      (r, i) => `${place(i + 1)} #${r.bib}`,
    );
  }

local:
  branch: main
  message: Leave out disqualified runners; write 1st, not 1th
  text: |
    function place(n) {
      const end = n === 1 ? 'st' : 'th';
      return n + end;
    }

    export function results(runners) {
      let list = [...runners];
      list.sort((a, b) => a.time - b.time);
      list = list.filter((r) => !r.disqualified);
      return list.map(
        (r, i) => `${place(i + 1)} #${r.bib}`,
      );
    }

remote:
  branch: stash@{0}
  message: "WIP: show the top three, as 1st, 2nd and 3rd"
  text: |
    function place(n) {
      const end = ['st', 'nd', 'rd'][n - 1] ?? 'th';
      return n + end;
    }

    export function results(runners) {
      let list = [...runners];
      list.sort((a, b) => a.time - b.time);
      list = list.slice(0, 3);
      return list.map(
        (r, i) => `${place(i + 1)} #${r.bib}`,
      );
    }

checks:
  - name: the winner is 1st
    for: local
    run: "results([{ bib: 7, time: 50 }])"
    expect: ["1st #7"]
  - name: the places are 1st, 2nd and 3rd
    for: remote
    run: "results([1, 2, 3].map((bib) => ({ bib, time: bib })))"
    expect: ["1st #1", "2nd #2", "3rd #3"]
  - name: a disqualified runner is left out
    for: local
    run: "results([{ bib: 4, time: 40, disqualified: true }, { bib: 7, time: 50 }])"
    expect: ["1st #7"]
  - name: three of five runners are shown
    for: remote
    run: "results([1, 2, 3, 4, 5].map((bib) => ({ bib, time: bib }))).length"
    expect: 3
  - name: the fourth runner moves up after a disqualification
    for: merge
    run: "results([1, 2, 3, 4].map((bib) => ({ bib, time: bib, disqualified: bib === 2 })))"
    expect: ["1st #1", "2nd #3", "3rd #4"]

answers:
  - accepted: [remote]
    hint: What does each version call the runner who comes second?
    why: >-
      The stash is older than the commit you pulled, but that does not make it out of date. Your
      stashed line, "theirs" here, writes the `1st` that main wanted, and `2nd` and `3rd` as well.
  - accepted: [both-local-first]
    hint: If one of the fastest three is disqualified, how many runners should be shown?
    why: >-
      Your stashed cut to three was written before main's filter existed, and has to follow it or
      the podium has a gap. Decide chunk by chunk: taking the whole file from the stash would undo
      what you just pulled.
