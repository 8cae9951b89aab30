title: Two ways to empty a basket
tier: 1
concepts: [same-intent, bug-fix]
path: src/basket.ts

base: |
  export class Basket {
    private readonly prices: number[] = [];

    add(price: number): void {
      this.prices.push(price);
    }

    checkout(): number {
      let total = 0;
      for (const p of this.prices) total += p;
      return total;
    }
  }

local:
  branch: main
  message: Empty the basket at checkout
  text: |
    export class Basket {
      private readonly prices: number[] = [];

      add(price: number): void {
        this.prices.push(price);
      }

      checkout(): number {
        let total = 0;
        for (const p of this.prices) total += p;
        this.prices.length = 0;
        return total;
      }
    }

remote:
  branch: fix/charged-again
  message: A second checkout must not charge for the same items
  text: |
    export class Basket {
      private readonly prices: number[] = [];

      add(price: number): void {
        this.prices.push(price);
      }

      checkout(): number {
        let total = 0;
        for (const p of this.prices) total += p;
        this.prices.splice(0);
        return total;
      }
    }

checks:
  - name: after a checkout, only new items are charged
    for: local
    run: |
      const basket = new Basket();
      basket.add(5);
      basket.checkout();
      basket.add(2);
      basket.checkout()
    expect: 2
  - name: the items are charged once
    for: remote
    run: |
      const basket = new Basket();
      basket.add(5);
      basket.add(3);
      [basket.checkout(), basket.checkout()]
    expect: [8, 0]

answers:
  - accepted: [local, remote, both-local-first, both-remote-first]
    hint: What is left in the array after each new line?
    why: >-
      Both branches empty the array once the total is known. Either line is enough, and emptying
      it twice does no harm. `readonly` only forbids assigning another array to the field.
