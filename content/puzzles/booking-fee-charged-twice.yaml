title: Once is enough
tier: 3
concepts: [duplicates, same-intent]
path: src/tickets.js

base: |
  const FEE = 2;

  export function cost(order) {
    let sum = order.seats * order.price;
    return sum;
  }

  export function ticket(order) {
    const lines = [order.show];
    return lines;
  }

local:
  branch: main
  message: Charge the booking fee; print the door time under the show
  text: |
    const FEE = 2;

    export function cost(order) {
      let sum = order.seats * order.price;
      sum += FEE;
      return sum;
    }

    export function ticket(order) {
      const lines = [order.show];
      lines.push(`Doors: ${order.doors}`);
      return lines;
    }

remote:
  branch: fix/missing-fee
  message: Add the forgotten booking fee; end the ticket with the total
  text: |
    const FEE = 2;

    export function cost(order) {
      let sum = order.seats * order.price;
      // One fee for the whole order.
      sum = sum + FEE;
      return sum;
    }

    export function ticket(order) {
      const lines = [order.show];
      lines.push(`Total: ${cost(order)}`);
      return lines;
    }

checks:
  - name: the fee is charged once
    for: local
    run: |
      cost({ seats: 1, price: 10 })
    expect: 12
  - name: three seats pay one fee
    for: remote
    run: |
      cost({ seats: 3, price: 10 })
    expect: 32
  - name: the door time comes right after the show
    for: local
    run: |
      ticket({ show: 'Jazz night', doors: '19:00', seats: 1, price: 10 }).slice(0, 2)
    expect: [Jazz night, "Doors: 19:00"]
  - name: the ticket ends with the total
    for: remote
    run: |
      const order = { show: 'Jazz night', doors: '19:00', seats: 1, price: 10 };
      ticket(order).pop().replace(cost(order), '(cost)')
    expect: "Total: (cost)"

answers:
  - accepted: [local, remote]
    hint: Are these two changes, or one change made twice?
    why: >-
      Both branches add the same fee, so either one is right. Taking both runs without an error and
      charges every customer twice.
  - accepted: [both-local-first]
    hint: Each commit message says where its line goes on the ticket.
    why: >-
      This time the lines do different jobs, so both stay. main's door time follows the show, and
      the total from fix/missing-fee comes last.
