title: The case that falls through
tier: 3
concepts: [unions, order-matters, deliberate-deletion]
path: src/payment.ts

base: |
  export type Payment =
    | { kind: 'cash' }
    | { kind: 'card'; digits: string };

  export function fee(p: Payment): number {
    switch (p.kind) {
      case 'cash':
        return 0;
      case 'card':
        return 35;
    }
  }

  export function receipt(p: Payment): string {
    const words = ['Paid by', p.kind];
    if (p.kind === 'card') words.push(p.digits);
    return words.join(' ');
  }

local:
  branch: main
  message: Accept vouchers, free like cash; print at most four digits of a card
  text: |
    export type Payment =
      | { kind: 'voucher' }
      | { kind: 'cash' }
      | { kind: 'card'; digits: string };

    export function fee(p: Payment): number {
      switch (p.kind) {
        case 'voucher':
        case 'cash':
          return 0;
        case 'card':
          return 35;
      }
    }

    export function receipt(p: Payment): string {
      const words = ['Paid by', p.kind];
      if (p.kind === 'card')
        words.push(p.digits.slice(-4));
      return words.join(' ');
    }

remote:
  branch: feature/transfers
  message: Accept transfers, for 20p; print no digit of a card
  text: |
    export type Payment =
      | { kind: 'cash' }
      | { kind: 'transfer' }
      | { kind: 'card'; digits: string };

    export function fee(p: Payment): number {
      switch (p.kind) {
        case 'transfer':
          return 20;
        case 'cash':
          return 0;
        case 'card':
          return 35;
      }
    }

    export function receipt(p: Payment): string {
      const words = ['Paid by', p.kind];
      return words.join(' ');
    }

checks:
  - name: a voucher is free
    for: local
    run: "fee({ kind: 'voucher' })"
    expect: 0
  - name: a transfer costs 20p
    for: remote
    run: "fee({ kind: 'transfer' })"
    expect: 20
  - name: the old fees are unchanged
    for: merge
    run: "[fee({ kind: 'cash' }), fee({ kind: 'card', digits: '12345678' })]"
    expect: [0, 35]
  - name: a receipt has at most four digits
    for: local
    run: "receipt({ kind: 'card', digits: '12345678' }).replace(/\\D/g, '').length <= 4"
    expect: true
  - name: a receipt has no digit of the card
    for: remote
    run: "receipt({ kind: 'card', digits: '12345678' })"
    expect: "Paid by card"

answers:
  - accepted: [both-remote-first]
    hint: "One new case has no `return`. Which line does it run in each order?"
    why: >-
      The case from main has no body, and falls through to the next one, so it must stay just
      above `case 'cash'`. Above the case from feature/transfers, a voucher would cost 20p.
  - accepted: [remote]
    hint: Which version meets both commit messages?
    why: >-
      main allows at most four digits, and feature/transfers allows none. Printing none meets
      both, so the deletion stands.
