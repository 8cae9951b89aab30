title: The machine at the car park
tier: 3
concepts: [machine-resolution, order-matters, superset]
path: src/parking.js

base: |
  const FREE_DAYS = [
    'sunday',
  ];

  export function fee({ day, mins, van }) {
    if (FREE_DAYS.includes(day)) return 0;
    const hours = mins / 60;
    let due = hours * 1.5;
    return due;
  }

local:
  branch: main
  message: Free holidays; bill started hours, two at least; nobody pays over 12
  text: |
    const FREE_DAYS = [
      'sunday',
      'holiday',
    ];

    export function fee({ day, mins, van }) {
      if (FREE_DAYS.includes(day)) return 0;
      const started = Math.ceil(mins / 60);
      const hours = Math.max(2, started);
      let due = hours * 1.5;
      due = Math.min(due, 12);
      return due;
    }

remote:
  branch: feature/vans
  message: Free Saturdays; bill started hours; vans pay double
  text: |
    const FREE_DAYS = [
      'sunday',
      'saturday',
    ];

    export function fee({ day, mins, van }) {
      if (FREE_DAYS.includes(day)) return 0;
      const hours = Math.ceil(mins / 60);
      let due = hours * 1.5;
      if (van) due *= 2;
      return due;
    }

checks:
  - name: holidays are free
    for: local
    run: "fee({ day: 'holiday', mins: 180 })"
    expect: 0
  - name: Saturdays are free
    for: remote
    run: "fee({ day: 'saturday', mins: 180 })"
    expect: 0
  - name: a started hour is billed whole
    for: remote
    run: "[180, 181].map((mins) => fee({ day: 'monday', mins }))"
    expect: [4.5, 6]
  - name: a short stay is billed as two hours
    for: local
    run: "fee({ day: 'monday', mins: 20 })"
    expect: 3
  - name: a long stay costs 12
    for: local
    run: "fee({ day: 'monday', mins: 900 })"
    expect: 12
  - name: a long stay costs 12 for a van too
    for: local
    run: "fee({ day: 'monday', mins: 900, van: true })"
    expect: 12
  - name: a van pays double
    for: remote
    run: "fee({ day: 'monday', mins: 180, van: true })"
    expect: 9
  - name: a van never pays over 12 either
    for: merge
    run: "fee({ day: 'monday', mins: 360, van: true })"
    expect: 12

answers:
  - accepted: [both-local-first, both-remote-first]
    proposal: |
      'saturday',
      'holiday',
    hint: Is every free day there? Does their order matter to `includes`?
    why: >-
      Each branch adds a free day, and the list can be in any order. The machine's proposal is
      right: it has both.
  - accepted: [local]
    proposal: &proposal2 |
      const billed = Math.max(mins, 120);
      const hours = Math.ceil(billed / 60);
    solutions: [*proposal2]
    hint: Try a stay of 20 minutes, and one of 181.
    why: >-
      main rounds up as feature/vans does, and adds the two-hour minimum. The machine's proposal is
      right too: it applies the same minimum in minutes, before rounding.
  - accepted: [both-remote-first]
    proposal: &proposal3 |
      const factor = van ? 2 : 1;
      due = Math.min(due, 12) * factor;
    mistakes: [{ loses: local, text: *proposal3 }]
    hint: What does a van pay for a whole day?
    why: >-
      main says that nobody pays over 12, so the cap comes after the doubling from feature/vans. The
      machine's proposal is wrong: it doubles the capped fee, and a van can pay 24. Two good
      proposals say nothing about a third.
