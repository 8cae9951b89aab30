title: The fee that moved
tier: 4
concepts: [moved-code, deliberate-deletion]
path: src/cabins.js

base: |
  const NIGHT = 80;
  const FEE = 30;

  export function quote(order) {
    let price = order.nights * NIGHT;
    return price;
  }

  export function charge(order) {
    let price = quote(order);
    price += FEE;
    return { order: order.id, price };
  }

local:
  branch: main
  message: Move the cleaning fee into quote, so that quotes match the charge
  text: |
    const NIGHT = 80;
    const FEE = 30;

    export function quote(order) {
      let price = order.nights * NIGHT;
      price += FEE;
      return price;
    }

    export function charge(order) {
      let price = quote(order);
      return { order: order.id, price };
    }

remote:
  branch: feature/members
  message: Members get 10% off each night and pay no cleaning fee
  text: |
    const NIGHT = 80;
    const FEE = 30;

    export function quote(order) {
      let price = order.nights * NIGHT;
      if (order.member) price *= 0.9;
      return price;
    }

    export function charge(order) {
      let price = quote(order);
      if (!order.member) price += FEE;
      return { order: order.id, price };
    }

checks:
  - name: a quote includes the cleaning fee
    for: local
    run: "quote({ nights: 2 })"
    expect: 190
  - name: the fee is charged once
    for: local
    run: "charge({ id: 1, nights: 2 }).price"
    expect: 190
  - name: a member pays 10% less and no fee
    for: remote
    run: "charge({ id: 1, nights: 5, member: true }).price"
    expect: 360
  - name: a member is quoted what they will pay
    for: merge
    run: "quote({ nights: 1, member: true })"
    expect: 72

answers:
  - accepted: []
    solutions:
      - |
        if (order.member) price *= 0.9;
        if (!order.member) price += FEE;
      - |
        price = order.member ? price * 0.9 : price + FEE;
    mistakes:
      - loses: local
        text: |
          price *= order.member ? 0.9 : 1;
      - loses: remote
        text: |
          if (order.member) price *= 0.9;
          price += FEE;
    hint: The fee line came here from `charge`. What happened to it there in the meantime?
    why: >-
      Git sees a move as a deletion and an unrelated addition, so main's copy of the fee line lacks
      the condition that feature/members gave it. Carry that condition to the line's new home,
      beside the discount.
  - accepted: [local]
    hint: "`charge` starts from the quote. What is in the quote by now?"
    why: >-
      main moved the fee into `quote`, and the members' condition belongs there with it. Keeping the
      edited line here as well would charge the fee twice.
