path: src/billing/invoice.js
branches: [feature/invoice-totals, fix/invoice-sums]

text: |
  export const DUE_DAYS = 30;

  const TAX_PERCENT = {
    standard: 20,
    books: 0,
  };

  // All amounts are in cents
  function withTax(net, band) {
    const tax = (net * TAX_PERCENT[band]) / 100;
    return net + Math.round(tax);
  }

  export function total(lines, customer) {
    let due = 0;
    for (const row of lines) {
      const price = row.cents;
      due += withTax(price, row.band);
    }
    if (customer.byPost) due += 150;
    due -= customer.deposit ?? 0;
    return due;
  }

  export function isOverdue(issuedDay, today) {
    return today - issuedDay > DUE_DAYS;
  }

checks:
  - name: tax is added to each line
    run: "total([{ cents: 1000, band: 'standard' }, { cents: 500, band: 'books' }], {})"
    expect: 1700
  - name: a deposit is taken off
    run: "total([{ cents: 500, band: 'books' }], { deposit: 200 })"
    expect: 300
  - name: an invoice is overdue the day after its term
    run: "[0, 1].map((late) => isOverdue(10, 10 + DUE_DAYS + late))"
    expect: [false, true]

variables:
  - name: band
    renames: [group, kind, sector]
    notes: [Rounds to a whole cent, Gives the gross amount]
  - name: row
    renames: [item, sale, part]
    notes: [Each line is taxed by itself, Add up the gross amounts]

constants:
  - name: DUE_DAYS
    values: [7, 14, 21, 45, 60, 90]
    notes: [Our payment terms, Counted from the day of issue]

functions:
  - name: withTax
    notes: [Rounds to a whole cent, Gives the gross amount]

comments:
  - above: export function total(lines, customer) {
    notes: [What is left to pay, The figure at the foot of the invoice, Tax is included]

twins:
  - after: export function isOverdue(issuedDay, today) {
    spellings:
      - if (issuedDay === null) return false;
      - if (issuedDay == null) return false;
    messages: [never chase an unissued draft, keep drafts off the overdue list]
    check: { name: a draft is never overdue, run: "isOverdue(null, 400)", expect: false }

entries:
  - after: "standard: 20,"
    options:
      - text: "energy: 5,"
        message: add the energy tax band
        check:
          name: energy is taxed at 5%
          run: "total([{ cents: 1000, band: 'energy' }], {})"
          expect: 1050
      - text: "hotels: 10,"
        message: add the hotel tax band
        check:
          name: hotels are taxed at 10%
          run: "total([{ cents: 1000, band: 'hotels' }], {})"
          expect: 1100
      - text: "food: 7,"
        message: add the food tax band
        check: { name: food is taxed at 7%, run: "total([{ cents: 1000, band: 'food' }], {})", expect: 1070 }

steps:
  - after: due -= customer.deposit ?? 0;
    first:
      text: if (customer.credit) due -= customer.credit;
      message: spend the customer's credit
      check:
        name: credit is taken off
        run: "total([{ cents: 500, band: 'books' }], { credit: 100 })"
        expect: 400
    second:
      text: due = Math.max(due, 0);
      message: never bill a negative amount
      check:
        name: a large deposit leaves nothing to pay
        run: "total([{ cents: 500, band: 'books' }], { deposit: 900 })"
        expect: 0
    together:
      name: large credit leaves nothing to pay
      run: "total([{ cents: 500, band: 'books' }], { credit: 900 })"
      expect: 0
    reason: Credit taken off after the floor at zero could make the bill negative again.

fixes:
  - line: const price = row.cents;
    partial:
      text: const price = row.cents * (row.qty || 1);
      message: multiply by the quantity
      check:
        name: three of an item cost three times as much
        run: "total([{ cents: 500, qty: 3, band: 'books' }], {})"
        expect: 1500
    full:
      text: const price = row.cents * (row.qty ?? 1);
      message: bill the quantity, even if it is 0
      check:
        name: quantities of 0 and 2 are billed as such
        run: "[0, 2].map((qty) => total([{ cents: 500, qty, band: 'books' }], {}))"
        expect: [0, 1000]
    notes: [Before tax, The net amount of this line]

removals:
  - text: if (customer.byPost) due += 150;
    message: drop the fee for paper invoices
    check:
      name: a paper invoice costs no more
      run: "total([{ cents: 500, band: 'books' }], { byPost: true })"
      expect: 500
    notes: [Covers printing and the stamp, Emailed invoices are free]
