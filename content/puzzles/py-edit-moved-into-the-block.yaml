title: Into the block, with the edit
tier: 4
concepts: [indentation, same-line]
path: shop/checkout.py

base: |
  def with_postage(total):
      total += 4
      return total


  def to_pay(total, voucher):
      return total

local:
  branch: main
  message: Charge postage only on orders under 50; take off the voucher
  text: |
    def with_postage(total):
        if total < 50:
            total += 4
        return total


    def to_pay(total, voucher):
        total -= voucher
        return total

remote:
  branch: feature/new-rates
  message: Postage rises to 6; a total is never below zero
  text: |
    def with_postage(total):
        total += 6
        return total


    def to_pay(total, voucher):
        total = max(total, 0)
        return total

checks:
  - name: an order of 50 or more has no postage
    for: local
    run: "[with_postage(50), with_postage(80)]"
    expect: [50, 80]
  - name: a small order pays 6
    for: remote
    run: "[with_postage(10), with_postage(49)]"
    expect: [16, 55]
  - name: a voucher is taken off
    for: local
    run: to_pay(20, 5)
    expect: 15
  - name: a negative total becomes zero
    for: remote
    run: to_pay(-3, 0)
    expect: 0
  - name: a large voucher leaves zero
    for: merge
    run: to_pay(5, 20)
    expect: 0

answers:
  - accepted: []
    solutions:
      - |
        if total < 50:
            total += 6
      - |
        total += 6 if total < 50 else 0
    mistakes:
      - loses: local
        text: |
          if total < 50:
              pass
          total += 6
      - loses: remote
        text: |
          if total < 50:
              total += 4
    hint: One branch moved the line into a block, and the other changed its number.
    why: >-
      main put the line under an `if`, and feature/new-rates changed the amount. Keep the `if`, and
      write the new amount in the indented line.
  - accepted: [both-local-first]
    hint: Try a voucher that is worth more than the order.
    why: >-
      The floor from feature/new-rates comes last, because main's voucher can take the total below
      zero.
