title: Two new parameters
tier: 4
concepts: [keyword-arguments, changed-signature]
path: shop/price_tag.py

base: |
  def price_tag(amount):
      text = f"{amount:.2f}"
      return text

local:
  branch: main
  message: Add a currency option, "$" by default, in front of the number
  text: |
    def price_tag(amount, *, currency="$"):
        text = f"{amount:.2f}"
        text = currency + text
        return text

remote:
  branch: feature/columns
  message: Add a width option, 0 by default, that pads the whole tag on the left
  text: |
    def price_tag(amount, *, width=0):
        text = f"{amount:.2f}"
        text = text.rjust(width)
        return text

checks:
  - name: the currency can be chosen
    for: local
    run: price_tag(3, currency="£")
    expect: £3.00
  - name: the currency is "$" by default
    for: local
    run: price_tag(3)
    expect: "$3.00"
  - name: a tag is padded to its width
    for: remote
    run: len(price_tag(3, width=8))
    expect: 8
  - name: there is no padding by default
    for: remote
    run: price_tag(3).count(" ")
    expect: 0
  - name: the padding stands before the currency
    for: merge
    run: price_tag(3, currency="£", width=7)
    expect: "  £3.00"

answers:
  - accepted: []
    solutions:
      - |
        def price_tag(amount, *, currency="$", width=0):
      - |
        def price_tag(
            amount, *, width=0, currency="$"
        ):
    mistakes:
      - loses: local
        text: |
          def price_tag(amount, *, currency="", width=0):
      - loses: remote
        text: |
          def price_tag(amount, *, currency="$", width=8):
    hint: Which names does the body need once both changes are in?
    why: >-
      The body uses `currency` from main and `width` from feature/columns, so one `def` line needs
      both, each with its default. They are passed by name, so their order is free.
  - accepted: [both-local-first]
    hint: Is the currency part of what has to fit the width?
    why: >-
      feature/columns pads the whole tag, so main's currency has to be in it first. The other order
      leaves a gap after the sign, and makes the tag too wide.
