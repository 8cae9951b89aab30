title: Inside the loop, and after it
tier: 2
concepts: [indentation, order-matters]
path: shop/bill.py

base: |
  def bill(items):
      lines = []
      for name, price in items:
          lines.append(name)
      return lines

local:
  branch: main
  message: Show the price under each item
  text: |
    def bill(items):
        lines = []
        for name, price in items:
            lines.append(name)
            lines.append(f"  {price:.2f}")
        return lines

remote:
  branch: feature/thanks
  message: End the bill with one thank-you line
  text: |
    def bill(items):
        lines = []
        for name, price in items:
            lines.append(name)
        lines.append("Thank you!")
        return lines

checks:
  - name: each item is followed by its price
    for: local
    run: bill([("Tea", 2), ("Bun", 1.5)])[:4]
    expect: [Tea, "  2.00", Bun, "  1.50"]
  - name: the bill thanks once, at the end
    for: remote
    run: |
      lines = bill([("Tea", 2), ("Bun", 1.5)])
      [lines.count("Thank you!"), lines[-1]]
    expect: [1, Thank you!]

answers:
  - accepted: [both-local-first]
    hint: Look at where each new line starts. Which of them belongs to the loop?
    why: >-
      The line from main is indented as part of the loop, and the line from feature/thanks ends the
      loop. Once the loop has ended, a deeper line is an `IndentationError`, so main's line comes
      first.
