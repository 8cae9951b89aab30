title: Old name, new meaning
tier: 3
concepts: [rename, independent-additions]
path: src/receipt.js

base: |
  const sum = (prices) =>
    prices.reduce((a, b) => a + b, 0);

  export function receipt(order) {
    const total = sum(order.prices);

    // One point for every 10 spent on products.
    const points = total / 10;
    return {
      total,
      points,
    };
  }

local:
  branch: main
  message: Award whole points only; show the number of items
  text: |
    const sum = (prices) =>
      prices.reduce((a, b) => a + b, 0);

    export function receipt(order) {
      const total = sum(order.prices);

      // One point for every 10 spent on products.
      const points = Math.floor(total / 10);
      return {
        items: order.prices.length,
        total,
        points,
      };
    }

remote:
  branch: feature/shipping
  message: Rename total to goods, show it, add shipping to the total; whole points
  text: |
    const sum = (prices) =>
      prices.reduce((a, b) => a + b, 0);

    export function receipt(order) {
      const goods = sum(order.prices);
      const total = goods + order.shipping;

      // One point for every 10 spent on products.
      const points = Math.floor(goods / 10);
      return {
        goods,
        total,
        points,
      };
    }

checks:
  - name: points are whole numbers
    for: local
    run: "receipt({ prices: [20, 17], shipping: 0 }).points"
    expect: 3
  - name: shipping earns no points
    for: remote
    run: "receipt({ prices: [25], shipping: 8 }).points"
    expect: 2
  - name: the receipt shows the number of items
    for: local
    run: "receipt({ prices: [20, 17], shipping: 0 }).items"
    expect: 2
  - name: the receipt shows the goods, and a total with shipping
    for: remote
    run: |
      const bill = receipt({ prices: [25], shipping: 8 });
      ({ goods: bill.goods, total: bill.total })
    expect: { goods: 25, total: 33 }

answers:
  - accepted: [remote]
    hint: Both names exist in the merged file. What does each one hold now?
    why: >-
      feature/shipping renamed the old `total` to `goods`, and `total` now includes shipping. The
      line from main would still run, but it would quietly award points for postage.
  - accepted: [both-local-first, both-remote-first]
    hint: Do the two new fields get in each other's way?
    why: >-
      main adds the number of items and feature/shipping adds the price of the goods. The receipt
      needs both, in either order.
