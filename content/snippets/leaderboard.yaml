path: src/game/leaderboard.js
branches: [feature/season-table, fix/unfair-ranks]

text: |
  export const TABLE_SIZE = 10;

  function compare(one, other) {
    const lead = other.points - one.points;
    return lead || one.seconds - other.seconds;
  }

  export function table(runs) {
    let rows = [...runs];
    rows.sort((a, b) => compare(a, b));
    return rows.slice(0, TABLE_SIZE);
  }

  // Places count from one
  export function ordinal(place) {
    const ends = ['th', 'st', 'nd', 'rd'];
    const teen = place === 11;
    const digit = teen ? 0 : place % 10;
    return place + (ends[digit] ?? 'th');
  }

  export function badge(player) {
    const { wins } = player;
    if (player.paid) return 'gold';
    return wins >= 10 ? 'silver' : 'none';
  }

checks:
  - name: points rank first, then time
    run: "table([{ points: 5, seconds: 9 }, { points: 8, seconds: 7 }, { points: 5, seconds: 3 }]).map((run) => run.seconds)"
    expect: [7, 3, 9]
  - name: the table has a limited size
    run: "table(Array(99).fill({ points: 1, seconds: 1 })).length - TABLE_SIZE"
    expect: 0
  - name: places get their endings
    run: "[1, 2, 3, 4, 11, 21].map(ordinal)"
    expect: ["1st", "2nd", "3rd", "4th", "11th", "21st"]
  - name: ten wins earn silver
    run: "[9, 10].map((wins) => badge({ wins }))"
    expect: [none, silver]

variables:
  - name: place
    renames: [rank, spot, pos]
    notes: [English only, "As in 1st, 2nd and 3rd"]
  - name: other
    renames: [rival, second, next]
    notes: [The faster run wins a tie, More points come first]
  - name: player
    renames: [profile, member, entrant]
    notes: [Shown beside the name, Worked out afresh each time]
  - name: ends
    renames: [suffixes, endings, tails]
    notes: [Indexed by the last digit, Digits past 3 take the default]

constants:
  - name: TABLE_SIZE
    values: [5, 6, 8, 15, 20, 50]
    notes: [Rows on the front page, Lower places are not shown]

functions:
  - name: compare
    notes: [The faster run wins a tie, More points come first]

comments:
  - above: export function table(runs) {
    notes: [The best come first, Leaves the given list as it is, What the front page shows]

twins:
  - after: export function badge(player) {
    spellings:
      - if (!player) return 'none';
      - if (player == null) return 'none';
    messages: [give a deleted account no badge, stop badge(null) from crashing]
    check: { name: a deleted account has no badge, run: badge(null), expect: none }

steps:
  - after: let rows = [...runs];
    first:
      text: rows = rows.filter(Boolean);
      message: skip deleted (null) runs
      check:
        name: a deleted run is skipped
        run: "table([null, { points: 5, seconds: 9 }]).length"
        expect: 1
    second:
      text: rows = rows.filter((run) => !run.cheated);
      message: leave cheats off the table
      check:
        name: a cheat is left off
        run: "table([{ points: 9, seconds: 1, cheated: true }])"
        expect: []
    together:
      name: a deleted run and a cheat are both left off
      run: "table([null, { points: 9, seconds: 1, cheated: true }])"
      expect: []
    reason: Reading `cheated` from a null run throws, so the nulls have to go first.
  - after: const { wins } = player;
    first:
      text: if (wins >= 500) return 'diamond';
      message: award diamond from 500 wins
      check: { name: "500 wins earn diamond", run: "badge({ wins: 500 })", expect: diamond }
    second:
      text: if (wins >= 100) return 'platinum';
      message: award platinum from 100 wins
      check: { name: "100 wins earn platinum", run: "badge({ wins: 100 })", expect: platinum }
    together:
      name: diamond outranks platinum
      run: "[499, 900].map((wins) => badge({ wins }))"
      expect: [platinum, diamond]
    reason: Anyone with 500 wins also has 100, so the lower test would never let the higher one run.

fixes:
  - line: const teen = place === 11;
    partial:
      text: const teen = place === 11 || place === 12;
      message: write 12th, not 12nd
      check: { name: twelfth is written 12th, run: ordinal(12), expect: "12th" }
    full:
      text: const teen = place > 10 && place < 14;
      message: write 13th, not 13rd
      check: { name: thirteenth is written 13th, run: ordinal(13), expect: "13th" }
    notes: [These break the usual pattern, Takes "th" whatever its last digit]
