title: Narrow it first
tier: 2
concepts: [null-check, order-matters]
path: src/seat.ts

base: |
  export interface Seat {
    row: number;
    side: 'aisle' | 'window';
  }

  export function describe(name: string, seat?: Seat) {
    let label = name.toUpperCase();
    return label;
  }

local:
  branch: main
  message: Mark a passenger with no seat as standby
  text: |
    export interface Seat {
      row: number;
      side: 'aisle' | 'window';
    }

    export function describe(name: string, seat?: Seat) {
      let label = name.toUpperCase();
      if (!seat) return `${label} (standby)`;
      return label;
    }

remote:
  branch: feature/rows
  message: Print the row after the name
  text: |
    export interface Seat {
      row: number;
      side: 'aisle' | 'window';
    }

    export function describe(name: string, seat?: Seat) {
      let label = name.toUpperCase();
      label += `, row ${seat!.row}`;
      return label;
    }

checks:
  - name: a passenger with no seat is on standby
    for: local
    run: describe('Ada')
    expect: ADA (standby)
  - name: the row is printed
    for: remote
    run: "describe('Ada', { row: 7, side: 'aisle' })"
    expect: ADA, row 7

answers:
  - accepted: [both-local-first]
    hint: What is left of the `!` when the code runs?
    why: >-
      Both lines are wanted. The `!` only silences the compiler, so the check from main has to come
      first, or reading `row` throws for a passenger with no seat.
