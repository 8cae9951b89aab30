path: src/shop/cart.js
branches: [feature/coupons, fix/cart-totals]

text: |
  export const MAX_PER_ITEM = 10;

  export function add(cart, sku, count) {
    const held = cart[sku] ?? 0;
    const wanted = held + count;
    const kept = Math.min(wanted, MAX_PER_ITEM);
    return { ...cart, [sku]: kept };
  }

  const COUPONS = {
    WELCOME: 10,
    SPRING: 15,
  };

  // Gives a percentage, or zero
  export function discount(typed) {
    const code = typed.replace('-', '');
    return COUPONS[code] ?? 0;
  }

  export function payable(cents, order) {
    const off = discount(order.coupon ?? '');
    let sum = cents;
    sum -= Math.round((sum * off) / 100);
    return sum;
  }

checks:
  - name: adding an item raises its count
    run: "add({ mug: 1, pen: 1 }, 'mug', 2)"
    expect: { mug: 3, pen: 1 }
  - name: an item's count is limited
    run: add({}, 'mug', 500).mug - MAX_PER_ITEM
    expect: 0
  - name: a coupon takes its share off
    run: "payable(2000, { coupon: 'WEL-COME' })"
    expect: 1800
  - name: an unknown coupon is worth nothing
    run: discount('NOPE')
    expect: 0

variables:
  - name: typed
    renames: [input, entered, raw]
    notes: [Unknown codes are worth nothing, Codes are printed with dashes]
  - name: cart
    renames: [basket, bag, items]
    notes: [Gives a new object, Stops at the limit for one item]
  - name: off
    renames: [percent, saving, share]
    notes: [As a percentage, Zero without a coupon]
  - name: sku
    renames: [product, itemId, article]
    notes: [Gives a new object, Stops at the limit for one item]

constants:
  - name: MAX_PER_ITEM
    values: [4, 5, 6, 12, 20, 25]
    notes: [Keeps resellers away, Larger orders go through sales]

comments:
  - above: export function payable(cents, order) {
    notes: [What the card is charged, Gives whole cents, Shown on the pay button]

twins:
  - after: export function add(cart, sku, count) {
    spellings:
      - count ??= 1;
      - if (count === undefined) count = 1;
    messages: [add one item by default, make the count optional]
    check: { name: the count defaults to one, run: "add({}, 'mug')", expect: { mug: 1 } }

steps:
  - after: sum -= Math.round((sum * off) / 100);
    first:
      text: if (order.wrapped) sum += 300;
      message: charge for gift wrapping
      check: { name: gift wrapping costs 300, run: "payable(2000, { wrapped: true })", expect: 2300 }
    second:
      text: if (order.replacement) sum = 0;
      message: make replacements wholly free
      check: { name: a replacement costs nothing, run: "payable(2000, { replacement: true })", expect: 0 }
    together:
      name: a wrapped replacement costs nothing
      run: "payable(2000, { replacement: true, wrapped: true })"
      expect: 0
    reason: A replacement is wholly free, so no charge may be added after its price is set to zero.

fixes:
  - line: const code = typed.replace('-', '');
    partial:
      text: const code = typed.replace(/-/g, '');
      message: allow many dashes in a coupon
      check: { name: every dash in a coupon is ignored, run: discount('SP-RI-NG'), expect: 15 }
    full:
      text: const code = typed.replace(/\W/g, '');
      message: allow spaces in a coupon
      check: { name: spaces and dashes in a coupon are ignored, run: discount('S-P-R ING'), expect: 15 }
    notes: [Dashes are only for reading, As it appears in the table]
