title: Round last
tier: 2
concepts: [order-matters]
path: shop/cart.py

base: |
  def cart_total(items, coupon=0):
      total = 0
      for price, count in items:
          total += price * count
      return total

local:
  branch: main
  message: Subtract the coupon from the total
  text: |
    def cart_total(items, coupon=0):
        total = 0
        for price, count in items:
            total += price * count
        total -= coupon
        return total

remote:
  branch: fix/rounding
  message: Totals are always whole cents
  text: |
    def cart_total(items, coupon=0):
        total = 0
        for price, count in items:
            total += price * count
        total = round(total, 2)
        return total

checks:
  - name: a coupon lowers the total
    for: local
    run: cart_total([(20, 2)], 5)
    expect: 35
  - name: totals are whole cents
    for: remote
    run: cart_total([(0.1, 3)])
    expect: 0.3
  - name: a total with a coupon is whole cents
    for: merge
    run: cart_total([(1.1, 1)], 0.2)
    expect: 0.9

answers:
  - accepted: [both-local-first]
    hint: Both changes are wanted. What can a subtraction do to a float that was already rounded?
    why: >-
      Both changes are needed, and the rounding from fix/rounding has to come last. Subtracting
      main's coupon afterwards brings the stray fractions back.
