title: Round last
tier: 2
concepts: [order-matters]
path: src/cart.js

base: |
  export function total(cart, coupon) {
    let sum = 0;
    for (const item of cart.items) {
      sum += item.price * item.count;
    }
    return sum;
  }

local:
  branch: main
  message: Subtract the coupon from the total
  text: |
    export function total(cart, coupon) {
      let sum = 0;
      for (const item of cart.items) {
        sum += item.price * item.count;
      }
      if (coupon) sum -= coupon.amount;
      return sum;
    }

remote:
  branch: fix/rounding
  message: Totals are always whole cents
  text: |
    export function total(cart, coupon) {
      let sum = 0;
      for (const item of cart.items) {
        sum += item.price * item.count;
      }
      sum = Math.round(sum * 100) / 100;
      return sum;
    }

checks:
  - name: a coupon lowers the total
    for: local
    run: "total({ items: [{ price: 20, count: 2 }] }, { amount: 5 })"
    expect: 35
  - name: totals are whole cents
    for: remote
    run: "total({ items: [{ price: 0.1, count: 3 }] })"
    expect: 0.3
  - name: a total with a coupon is whole cents
    for: merge
    run: "total({ items: [{ price: 1.1, count: 1 }] }, { amount: 0.2 })"
    expect: 0.9

answers:
  - accepted: [both-local-first]
    hint: Both changes are wanted. What can a subtraction do to a number that was already rounded?
    why: >-
      Both changes are needed, and the rounding from fix/rounding has to come last. Subtracting
      main's coupon afterwards brings the stray fractions back.
