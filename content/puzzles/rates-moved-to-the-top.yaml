title: The table has moved
tier: 3
concepts: [moved-code, duplicates]
path: src/postage.js

base: |
  // Prices are in euros.

  export function postage(order) {
    const RATES = { home: 4, eu: 7 };
    const rate = RATES[order.zone];
    if (rate === undefined) {
      throw new Error('We do not post there');
    }
    return rate;
  }

local:
  branch: main
  message: Export the rates table, with this year's prices and a UK zone
  text: |
    // Prices are in euros.
    export const RATES = { home: 4, eu: 8, uk: 9 };

    export function postage(order) {
      const rate = RATES[order.zone];
      if (rate === undefined) {
        throw new Error('We do not post there');
      }
      return rate;
    }

remote:
  branch: feature/free-postage
  message: Post orders of 50 or more for free; EU postage now costs 8
  text: |
    // Prices are in euros.
    const FREE_FROM = 50;

    export function postage(order) {
      const RATES = { home: 4, eu: 8 };
      const rate = RATES[order.zone];
      if (rate === undefined) {
        throw new Error('We do not post there');
      }
      if (order.total >= FREE_FROM) return 0;
      return rate;
    }

checks:
  - name: the rates table is exported
    for: local
    run: RATES
    expect: { home: 4, eu: 8, uk: 9 }
  - name: postage to the UK costs 9
    for: local
    run: |
      postage({ zone: 'uk', total: 20 })
    expect: 9
  - name: postage to the EU costs 8
    for: remote
    run: |
      postage({ zone: 'eu', total: 20 })
    expect: 8
  - name: postage is free from 50
    for: remote
    run: |
      [49, 50].map((total) => postage({ zone: 'home', total }))
    expect: [4, 0]

answers:
  - accepted: [both-local-first, both-remote-first]
    hint: Which of these names does the function use?
    why: >-
      The function needs both main's table and the limit from feature/free-postage. Neither constant
      depends on the other, so any order works.
  - accepted: [local]
    hint: The line was not just deleted. Find where it went, and read the prices there.
    why: >-
      main moved the table to the top, and the moved copy already has the EU price from
      feature/free-postage. A second `RATES` inside the function would hide the first, and the UK
      zone with it.
