title: No more cheques
tier: 2
concepts: [delete-vs-modify, deliberate-deletion]
path: src/payments.js

base: |
  const METHODS = [
    { id: 'card', days: 0 },
    { id: 'cheque', days: 3 },
    { id: 'transfer', days: 1 },
  ];

  export function offered() {
    return METHODS.map((m) => m.id);
  }

  export function daysToClear(id) {
    return METHODS.find((m) => m.id === id)?.days;
  }

local:
  branch: main
  message: "Stop offering cheques: the bank no longer takes them"
  text: |
    const METHODS = [
      { id: 'card', days: 0 },
      { id: 'transfer', days: 1 },
    ];

    export function offered() {
      return METHODS.map((m) => m.id);
    }

    export function daysToClear(id) {
      return METHODS.find((m) => m.id === id)?.days;
    }

remote:
  branch: fix/cheque-delay
  message: Do not promise that a cheque clears in 3 days; it takes 5
  text: |
    const METHODS = [
      { id: 'card', days: 0 },
      { id: 'cheque', days: 5 },
      { id: 'transfer', days: 1 },
    ];

    export function offered() {
      return METHODS.map((m) => m.id);
    }

    export function daysToClear(id) {
      return METHODS.find((m) => m.id === id)?.days;
    }

checks:
  - name: only card and transfer are offered
    for: local
    run: offered()
    expect: [card, transfer]
  - name: no cheque is promised in under 5 days
    for: remote
    run: |
      daysToClear('cheque') < 5 ? daysToClear('cheque') + ' days promised' : 'no early promise'
    expect: no early promise

answers:
  - accepted: [local]
    hint: >-
      Look at the base: was this line added by one branch, or removed by the other?
    why: >-
      main removed cheques on purpose, and with them the wrong promise that fix/cheque-delay set out
      to correct. Keeping the edited line would bring back a way to pay that the bank refuses.
