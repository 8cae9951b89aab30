title: Once is enough
tier: 2
concepts: [same-intent, bug-fix]
path: src/seats.js

base: |
  const ROWS = [
    { name: 'Front', price: 60 },
    { name: 'Middle', price: 45 },
    { name: 'Back', price: 30 },
  ];

  export function rowFor(ticket) {
    let index = Number(ticket.row);
    return ROWS[index]?.name ?? 'No such row';
  }

local:
  branch: main
  message: Row numbers on tickets start at 1, not 0
  text: |
    const ROWS = [
      { name: 'Front', price: 60 },
      { name: 'Middle', price: 45 },
      { name: 'Back', price: 30 },
    ];

    export function rowFor(ticket) {
      let index = Number(ticket.row);
      index -= 1;
      return ROWS[index]?.name ?? 'No such row';
    }

remote:
  branch: fix/wrong-row
  message: Row 1 is the front row, not the second
  text: |
    const ROWS = [
      { name: 'Front', price: 60 },
      { name: 'Middle', price: 45 },
      { name: 'Back', price: 30 },
    ];

    export function rowFor(ticket) {
      let index = Number(ticket.row);
      index--;
      return ROWS[index]?.name ?? 'No such row';
    }

checks:
  - name: row 3 is the back row
    for: local
    run: "rowFor({ row: '3' })"
    expect: Back
  - name: row 1 is the front row
    for: remote
    run: "rowFor({ row: '1' })"
    expect: Front
  - name: row 4 does not exist
    for: merge
    run: "rowFor({ row: '4' })"
    expect: No such row

answers:
  - accepted: [local, remote]
    hint: The two lines mean the same. What happens if both of them run?
    why: >-
      Both branches fixed the same off-by-one error, so either line is right. Keeping both subtracts
      twice and makes a new one.
