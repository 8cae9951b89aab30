title: A hotfix for the release
tier: 2
concepts: [cherry-pick, order-matters]
path: shop/voucher.py
operation: cherry-pick

base: |
  PERCENT_OFF = {"SPRING": 10, "STAFF": 25}


  def discount(order):
      code = order.get("voucher")
      code = code.strip()
      return PERCENT_OFF.get(code, 0)

local:
  branch: release/2.4
  message: Accept voucher codes typed in lower case
  text: |
    PERCENT_OFF = {"SPRING": 10, "STAFF": 25}


    def discount(order):
        code = order.get("voucher")
        code = code.upper()
        code = code.strip()
        return PERCENT_OFF.get(code, 0)

remote:
  branch: main
  message: Fix the crash when an order has no voucher
  text: |
    PERCENT_OFF = {"SPRING": 10, "STAFF": 25}


    def discount(order):
        code = order.get("voucher")
        if code is None:
            return 0
        code = code.strip()
        return PERCENT_OFF.get(code, 0)

checks:
  - name: a lower-case code gets its discount
    for: local
    run: 'discount({"voucher": "spring"})'
    expect: 10
  - name: an order with no voucher gets no discount
    for: remote
    run: discount({})
    expect: 0
  - name: an unknown code gets no discount
    for: merge
    run: 'discount({"voucher": "WINTER"})'
    expect: 0
  - name: an upper-case code still works
    for: merge
    run: 'discount({"voucher": "STAFF"})'
    expect: 25

answers:
  - accepted: [both-remote-first]
    hint: Follow an order with no voucher through the lines. Which one would crash?
    why: >-
      A cherry-pick copies one commit onto your branch: "ours" is the release and "theirs" is the
      hotfix. The release keeps its own line, and the hotfix's guard goes above it, because
      `upper()` also crashes on a missing code.
