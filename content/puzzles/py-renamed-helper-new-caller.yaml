title: A call to the old name
tier: 4
concepts: [clean-but-broken, rename]
path: shop/receipt.py

base: |
  def fmt(amount):
      return f"${amount:.2f}"


  def item_line(name, price):
      text = fmt(price)
      return name + ": " + text

local:
  branch: main
  message: Rename fmt to money
  text: |
    def money(amount):
        return f"${amount:.2f}"


    def item_line(name, price):
        text = money(price)
        return name + ": " + text

remote:
  branch: feature/total-line
  message: Add a total line to the receipt
  text: |
    def fmt(amount):
        return f"${amount:.2f}"


    def item_line(name, price):
        text = fmt(price)
        return name + ": " + text


    def total_line(total):
        return "Total: " + fmt(total)

checks:
  - name: the helper is called money
    for: local
    run: money(3)
    expect: "$3.00"
  - name: the old name fmt is gone
    for: local
    run: |
      try:
          fmt
          state = "still there"
      except NameError:
          state = "gone"
      state
    expect: gone
  - name: an item line shows its price
    for: local
    run: item_line("Tea", 2.5)
    expect: "Tea: $2.50"
  - name: the total line shows the total as money
    for: remote
    run: "[total_line(12), total_line(0.5)]"
    expect: ["Total: $12.00", "Total: $0.50"]

answers:
  - accepted: []
    replaces: |
      def total_line(total):
          return "Total: " + fmt(total)
    solutions:
      - |
        def total_line(total):
            return "Total: " + money(total)
      - |
        def total_line(total):
            return item_line("Total", total)
    mistakes:
      - loses: local
        text: |
          fmt = money
          def total_line(total):
              return "Total: " + fmt(total)
      - loses: remote
        text: |
          def total_line(total):
              return f"Total: ${total}"
    hint: Look at each function that is called. Does it still exist under that name?
    why: >-
      main renamed `fmt` everywhere it could see, while feature/total-line added a new call to the
      old name. They touched different lines, so git saw no conflict. The new call has to use
      `money`.
