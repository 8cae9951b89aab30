title: The pizza order
path: shop/order.js

base: |
  const PRICES = { small: 6, medium: 8, large: 10 };

  export function orderTotal(sizes) {
    let total = 0;
    for (const size of sizes) {
      total += PRICES[size];
    }
    return total;
  }

checks:
  - name: two large pizzas cost 20
    run: orderTotal(['large', 'large'])
    expect: 20
  - name: a medium and a large cost 18
    run: orderTotal(['medium', 'large'])
    expect: 18

rounds:
  - tickets:
      - title: Charge for delivering small orders
        branch: feature/delivery
        text: >-
          Small orders lose us money. When the pizzas of an order cost less than 15 together, `orderTotal` should add 3
          for delivery. From 15 up, delivery stays free.
        checks:
          - name: one medium pizza costs 11 with delivery
            run: orderTotal(['medium'])
            expect: 11
          - name: two small pizzas cost 15 with delivery
            run: orderTotal(['small', 'small'])
            expect: 15
          - name: two medium pizzas are delivered free
            run: orderTotal(['medium', 'medium'])
            expect: 16
        changes:
          - edits:
              - replace: return total;
                with: |
                  if (total < 15) {
                    total += 3;
                  }
                  return total;
          - edits:
              - replace: return total;
                with: |
                  return total < 15 ? total + 3 : total;
          - edits:
              - replace: return total;
                with: |
                  const delivery = total < 15 ? 3 : 0;
                  return total + delivery;

      - title: Take 5 off for three pizzas or more
        branch: feature/party-deal
        text: >-
          We are starting a party deal. When an order has three pizzas or more, `orderTotal` should take 5 off the
          price, once. Smaller orders get nothing off.
        checks:
          - name: three large pizzas cost 25
            run: orderTotal(['large', 'large', 'large'])
            expect: 25
          - name: four medium pizzas cost 27
            run: orderTotal(['medium', 'medium', 'medium', 'medium'])
            expect: 27
          - name: three small pizzas cost 13, and no more
            run: orderTotal(['small', 'small', 'small'])
            expect: 13
        changes:
          - edits:
              - replace: return total;
                with: |
                  if (sizes.length >= 3) {
                    total -= 5;
                  }
                  return total;
          - edits:
              - replace: return total;
                with: |
                  return sizes.length >= 3 ? total - 5 : total;
          - edits:
              - replace: return total;
                with: |
                  if (sizes.length > 2) return total - 5;
                  return total;

    merged: |
      const PRICES = { small: 6, medium: 8, large: 10 };

      export function orderTotal(sizes) {
        let total = 0;
        for (const size of sizes) {
          total += PRICES[size];
        }
        if (total < 15) {
          total += 3;
        }
        if (sizes.length >= 3) {
          total -= 5;
        }
        return total;
      }
    why: >-
      Both tickets adjust the total just before it is returned. The order matters: if the deal comes first, three small
      pizzas drop below 15 and are charged for delivery.
