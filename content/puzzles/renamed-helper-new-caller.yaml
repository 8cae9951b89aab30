title: A call to the old name
tier: 4
concepts: [clean-but-broken, rename]
path: src/receipt.js

base: |
  export function fmt(amount) {
    return '$' + amount.toFixed(2);
  }

  export function itemLine(name, price) {
    return name + ': ' + fmt(price);
  }

local:
  branch: main
  message: Rename fmt to money
  text: |
    export function money(amount) {
      return '$' + amount.toFixed(2);
    }

    export function itemLine(name, price) {
      return name + ': ' + money(price);
    }

remote:
  branch: feature/total-line
  message: Add a total line to the receipt
  text: |
    export function fmt(amount) {
      return '$' + amount.toFixed(2);
    }

    export function itemLine(name, price) {
      return name + ': ' + fmt(price);
    }

    export function totalLine(total) {
      return 'Total: ' + fmt(total);
    }

checks:
  - name: the helper is called money
    for: local
    run: "money(3)"
    expect: "$3.00"
  - name: the old name fmt is no longer exported
    for: local
    run: "typeof fmt"
    expect: "undefined"
  - name: an item line shows its price
    for: local
    run: "itemLine('Tea', 2.5)"
    expect: "Tea: $2.50"
  - name: the total line shows the total as money
    for: remote
    run: "[totalLine(12), totalLine(0.5)]"
    expect: ["Total: $12.00", "Total: $0.50"]

answers:
  - accepted: []
    replaces: |
      export function totalLine(total) {
        return 'Total: ' + fmt(total);
      }
    solutions:
      - |
        export function totalLine(total) {
          return 'Total: ' + money(total);
        }
      - |
        export function totalLine(total) {
          return itemLine('Total', total);
        }
    mistakes:
      - loses: local
        text: |
          export const fmt = money;
          export function totalLine(total) {
            return 'Total: ' + fmt(total);
          }
      - loses: remote
        text: |
          export function totalLine(total) {
            return 'Total: $' + total;
          }
    hint: Look at each function that is called. Does it still exist under that name?
    why: >-
      main renamed `fmt` everywhere it could see, while feature/total-line added a new call to the
      old name. They touched different lines, so git saw no conflict. The new call has to use
      `money`.
