title: The machine sorts the queue
tier: 4
concepts: [machine-resolution, same-line, superset]
path: src/queue.js

base: |
  // The ids of the tickets, in working order.
  export function queue(tickets) {
    const list = tickets;

    list.sort(compare);
    return list.map((t) => t.id);
  }

  function compare(a, b) {
    const order = a.id - b.id;
    return Math.sign(order);
  }

local:
  branch: main
  message: Higher levels always come first; never reorder the caller's array
  text: |
    // The ids of the tickets, in working order.
    export function queue(tickets) {
      const list = [...tickets];

      list.sort(compare);
      return list.map((t) => t.id);
    }

    function compare(a, b) {
      const order =
        b.level - a.level || a.id - b.id;
      return Math.sign(order);
    }

remote:
  branch: feature/due-dates
  message: Hide closed tickets; order by due date instead of id
  text: |
    // The ids of the tickets, in working order.
    export function queue(tickets) {
      const list = tickets.filter((t) => !t.closed);

      list.sort(compare);
      return list.map((t) => t.id);
    }

    function compare(a, b) {
      const order = a.due - b.due;
      return Math.sign(order);
    }

checks:
  - name: the caller's array keeps its order
    for: local
    run: |
      const tickets = [{ id: 2, level: 1, due: 9 }, { id: 1, level: 1, due: 3 }];
      queue(tickets);
      tickets.map((t) => t.id)
    expect: [2, 1]
  - name: closed tickets are hidden
    for: remote
    run: "queue([{ id: 1, level: 1, due: 3, closed: true }, { id: 2, level: 1, due: 9 }])"
    expect: [2]
  - name: a higher level comes first, even when it is due later
    for: local
    run: "queue([{ id: 1, level: 1, due: 3 }, { id: 2, level: 3, due: 900 }, { id: 3, level: 2, due: 5 }])"
    expect: [2, 3, 1]
  - name: within a level, the earliest due date comes first
    for: remote
    run: "queue([{ id: 1, level: 1, due: 9 }, { id: 2, level: 1, due: 3 }, { id: 3, level: 1, due: 5 }])"
    expect: [2, 3, 1]

answers:
  - accepted: [remote]
    proposal: &proposal1 |
      const list = tickets.some((t) => t.closed)
        ? tickets.filter((t) => !t.closed)
        : tickets;
    mistakes: [{ loses: local, text: *proposal1 }]
    hint: "`sort` changes the array that it is called on. Whose array is that when no ticket is closed?"
    why: >-
      `filter` always returns a new array, so the line from feature/due-dates also makes the copy
      that main wanted. The machine's proposal is wrong: with no closed tickets it skips the copy,
      and sorts the caller's own array.
  - accepted: []
    proposal: &proposal2 |
      const order = a.level === b.level
        ? a.due - b.due
        : b.level - a.level;
    solutions:
      - |
        const order =
          b.level - a.level || a.due - b.due;
      - |
        let order = b.level - a.level;
        if (order === 0) order = a.due - b.due;
      - *proposal2
    mistakes:
      - loses: local
        text: |
          const order =
            a.due - b.due || b.level - a.level;
      - loses: remote
        text: |
          const order =
            b.level - a.level ||
            a.id - b.id ||
            a.due - b.due;
    hint: One branch added a rule in front of the old one. The other replaced the old one.
    why: >-
      main puts the level first, and feature/due-dates replaces the id with the due date, so the
      merge compares levels and then due dates. The machine's proposal is right: it does just that.
