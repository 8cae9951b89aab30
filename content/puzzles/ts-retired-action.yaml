title: The action that left the union
tier: 3
concepts: [unions, delete-vs-modify, independent-additions]
path: src/quantity.ts

base: |
  export type Action =
    | { type: 'double' }
    | { type: 'add'; by: number }
    | { type: 'clear' };

  export function reduce(n: number, action: Action) {
    switch (action.type) {
      case 'double':
        return n * 2;
      case 'add': {
        let next = n + action.by;
        return next;
      }
      case 'clear':
        return 0;
      default:
        return n;
    }
  }

local:
  branch: main
  message: Remove the double action; a quantity is never below 0
  text: |
    export type Action =
      | { type: 'add'; by: number }
      | { type: 'clear' };

    export function reduce(n: number, action: Action) {
      switch (action.type) {
        case 'add': {
          let next = n + action.by;
          if (next < 0) next = 0;
          return next;
        }
        case 'clear':
          return 0;
        default:
          return n;
      }
    }

remote:
  branch: fix/stock-limit
  message: No action takes a quantity above 99
  text: |
    export type Action =
      | { type: 'double' }
      | { type: 'add'; by: number }
      | { type: 'clear' };

    export function reduce(n: number, action: Action) {
      switch (action.type) {
        case 'double':
          return Math.min(n * 2, 99);
        case 'add': {
          let next = n + action.by;
          if (next > 99) next = 99;
          return next;
        }
        case 'clear':
          return 0;
        default:
          return n;
      }
    }

checks:
  - name: double is ignored like any unknown action
    for: local
    run: "reduce(4, { type: 'double' })"
    expect: 4
  - name: a quantity stops at 0
    for: local
    run: "reduce(2, { type: 'add', by: -5 })"
    expect: 0
  - name: adding stops at 99
    for: remote
    run: "reduce(95, { type: 'add', by: 10 })"
    expect: 99
  - name: doubling never goes above 99
    for: remote
    run: "reduce(60, { type: 'double' }) <= 99"
    expect: true
  - name: a quantity within the limits is kept
    for: merge
    run: "reduce(2, { type: 'add', by: 3 })"
    expect: 5

answers:
  - accepted: [local]
    hint: "Is `double` still a member of `Action`? Why did the other branch touch its case?"
    why: >-
      main removed the action on purpose. fix/stock-limit only capped it, and an action that is
      gone needs no cap.
  - accepted: [both-local-first, both-remote-first]
    hint: Can one quantity break both limits?
    why: >-
      main sets the floor and fix/stock-limit the ceiling. Both are needed, and neither affects
      the other, so either order works.
