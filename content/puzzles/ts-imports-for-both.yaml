title: What the merged file imports
tier: 2
concepts: [imports, superset]
path: src/order.ts

modules:
  ./money.js: |
    export const sum = (all: readonly number[]) =>
      all.reduce((a, b) => a + b, 0);
    export const vat = (pence: number) =>
      Math.round(pence / 5);
    export const pounds = (pence: number) =>
      `£${(pence / 100).toFixed(2)}`;

base: |
  import { sum } from './money.js';

  export interface Order {
    pence: readonly number[];
  }

  export function totalLine(order: Order) {
    return `Total: ${sum(order.pence)}p`;
  }

  export function countLine(order: Order) {
    return `Items: ${order.pence.length}`;
  }

local:
  branch: main
  message: Show the total as pounds
  text: |
    import { pounds, sum } from './money.js';

    export interface Order {
      pence: readonly number[];
    }

    export function totalLine(order: Order) {
      return `Total: ${pounds(sum(order.pence))}`;
    }

    export function countLine(order: Order) {
      return `Items: ${order.pence.length}`;
    }

remote:
  branch: feature/vat
  message: Add a line that shows the VAT in pounds
  text: |
    import { pounds, sum, vat } from './money.js';

    export interface Order {
      pence: readonly number[];
    }

    export function totalLine(order: Order) {
      return `Total: ${sum(order.pence)}p`;
    }

    export function countLine(order: Order) {
      return `Items: ${order.pence.length}`;
    }

    export function vatLine(order: Order) {
      const tax = vat(sum(order.pence));
      return `VAT: ${pounds(tax)}`;
    }

checks:
  - name: the total is in pounds
    for: local
    run: "totalLine({ pence: [250, 750] })"
    expect: "Total: \u00a310.00"
  - name: the VAT has a line
    for: remote
    run: "vatLine({ pence: [250, 750] })"
    expect: "VAT: \u00a32.00"

answers:
  - accepted: [remote]
    hint: List the helpers that the merged file calls. How often may a name be imported?
    why: >-
      The merged file calls `pounds`, `sum` and `vat`, and the line from feature/vat imports all
      three. Keeping both lines would declare `pounds` and `sum` twice, which is an error.
