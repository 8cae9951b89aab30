title: One more argument
tier: 3
concepts: [changed-signature, superset]
path: src/receipt.js

base: |
  function price(amount) {
    return `${amount.toFixed(2)} EUR`;
  }

  export function receipt(order) {
    return [
      'Goods',
      price(order.gross),
      'Delivery',
      price(order.delivery),
    ].join(' ');
  }

local:
  branch: main
  message: price() now needs a currency; the goods line shows the net amount
  text: |
    function price(amount, currency) {
      return `${amount.toFixed(2)} ${currency}`;
    }

    export function receipt(order) {
      return [
        'Goods',
        price(order.net, order.currency),
        'Delivery',
        price(order.delivery, order.currency),
      ].join(' ');
    }

remote:
  branch: feature/free-delivery
  message: Delivery is always free; the goods line shows the net amount
  text: |
    function price(amount) {
      return `${amount.toFixed(2)} EUR`;
    }

    export function receipt(order) {
      return [
        'Goods',
        price(order.net),
        'Delivery',
        'free',
      ].join(' ');
    }

checks:
  - name: goods are shown net, in the currency of the order
    for: local
    run: |
      receipt({ gross: 12, net: 10, delivery: 3, currency: 'CHF' }).split(' Delivery')[0]
    expect: Goods 10.00 CHF
  - name: delivery is shown as free
    for: remote
    run: |
      receipt({ gross: 12, net: 10, delivery: 3, currency: 'EUR' }).split('Delivery ')[1].toLowerCase()
    expect: free

answers:
  - accepted: [local]
    hint: Read the first line of `price` as it is after the merge.
    why: >-
      Both branches switch to the net amount, but only main's call passes the currency that `price`
      now needs. The call from feature/free-delivery would print "10.00 undefined".
  - accepted: [remote]
    hint: Why did each branch touch this line? Does the reason still hold?
    why: >-
      main touched this call only to pass the new argument. feature/free-delivery removes the call,
      so there is nothing left to update.
