path: shop/stock.py
branches: [feature/reordering, fix/stock-counts]

text: |
  REORDER_AT = 5

  BOX_SIZES = {
      "pens": 10,
  }


  def _shortfall(target, have):
      return max(target - have, 0)


  def order_size(product, shelf):
      units = _shortfall(40, shelf["count"])
      return units


  def boxes(product, units):
      return units // BOX_SIZES[product]


  def sell(stock, name):
      left = dict(stock)
      if name in left:
          left[name] -= 1
      return left


  def running_low(counts):
      return [n for n in counts if n <= REORDER_AT]

checks:
  - name: the shelf is filled to 40
    run: 'order_size("pens", {"count": 10})'
    expect: 30
  - name: pens come in tens
    run: boxes("pens", 30)
    expect: 3
  - name: a sale takes one
    run: 'sell({"ink": 2}, "ink")'
    expect: {ink: 1}
  - name: an unknown product changes nothing
    run: 'sell({"ink": 2}, "tape")'
    expect: {ink: 2}
  - name: low counts are listed
    run: len(running_low([REORDER_AT, REORDER_AT + 1]))
    expect: 1

variables:
  - name: name
    renames: [sku, article, sold]
    notes: [Gives a new dictionary, Sells one at a time]
  - name: left
    renames: [after, remaining, updated]
    notes: ["A copy, to keep the original", The caller saves this]

constants:
  - name: REORDER_AT
    values: [2, 3, 4, 8, 10, 15]
    notes: [Lasts until the next delivery, The same for every product]

functions:
  - name: _shortfall
    notes: [Zero for a full shelf, Counted in single units]

comments:
  - above: "def running_low(counts):"
    notes: [Checked every evening, For the morning report, Keeps the order of the shelves]

twins:
  - after: "def boxes(product, units):"
    spellings:
      - product = product.lower()
      - product = product.casefold()
    messages: [accept a product in capitals, ignore the case of a product]
    check:
      name: a product may have capitals
      run: boxes("PENS", 20)
      expect: 2

entries:
  - after: '"pens": 10,'
    options:
      - text: '"clips": 50,'
        message: stock paper clips
        check:
          name: clips come in fifties
          run: boxes("clips", 100)
          expect: 2
      - text: '"pads": 4,'
        message: stock note pads
        check:
          name: pads come in fours
          run: boxes("pads", 12)
          expect: 3
      - text: '"rulers": 6,'
        message: stock rulers
        check:
          name: rulers come in sixes
          run: boxes("rulers", 12)
          expect: 2

steps:
  - after: units = _shortfall(40, shelf["count"])
    first:
      text: units += shelf.get("promised", 0)
      message: also order what customers wait for
      check:
        name: promised units are ordered
        run: 'order_size("pens", {"count": 30, "promised": 10})'
        expect: 20
    second:
      text: units += -units % BOX_SIZES[product]
      message: order whole boxes only
      check:
        name: an order fills its last box
        run: 'order_size("pens", {"count": 27})'
        expect: 20
    together:
      name: promised units come in whole boxes
      run: 'order_size("pens", {"count": 30, "promised": 3})'
      expect: 20
    reason: An order must be whole boxes, so rounding up comes after everything is counted.

fixes:
  - line: "if name in left:"
    partial:
      text: "if name in left and left[name] != 0:"
      message: sell nothing that is sold out
      check:
        name: a count stops at zero
        run: 'sell({"ink": 0}, "ink")'
        expect: {ink: 0}
    full:
      text: "if left.get(name, 0) > 0:"
      message: leave a negative count alone
      check:
        name: a count of zero or less stays
        run: '[sell({"ink": n}, "ink")["ink"] for n in (0, -2)]'
        expect: [0, -2]
    notes: [Not everything can be sold, The till asks first]
