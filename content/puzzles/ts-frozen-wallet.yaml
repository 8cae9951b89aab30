title: The frozen wallet
tier: 3
concepts: [order-matters, superset]
path: src/wallet.ts

base: |
  export class Wallet {
    private readonly paid: number[] = [];

    pay(amount: number): boolean {
      this.paid.push(amount);
      return true;
    }

    get history(): number[] {
      const list = this.paid;
      return list;
    }
  }

local:
  branch: main
  message: Count every attempt to pay, whatever comes of it; history returns a copy
  text: |
    export class Wallet {
      attempts = 0;
      private readonly paid: number[] = [];

      pay(amount: number): boolean {
        this.attempts += 1;
        this.paid.push(amount);
        return true;
      }

      get history(): number[] {
        const list = Array.from(this.paid);
        return list;
      }
    }

remote:
  branch: feature/freeze
  message: A frozen wallet pays nothing; history shows the last three payments
  text: |
    export class Wallet {
      private readonly paid: number[] = [];
      frozen = false;

      pay(amount: number): boolean {
        if (this.frozen) return false;
        this.paid.push(amount);
        return true;
      }

      get history(): number[] {
        const list = this.paid.slice(-3);
        return list;
      }
    }

checks:
  - name: every attempt is counted, frozen or not
    for: local
    run: |
      const wallet = new Wallet();
      wallet.pay(5);
      wallet.frozen = true;
      wallet.pay(5);
      wallet.attempts
    expect: 2
  - name: a frozen wallet pays nothing
    for: remote
    run: |
      const wallet = new Wallet();
      wallet.frozen = true;
      [wallet.pay(5), wallet.history]
    expect: [false, []]
  - name: a caller cannot change the history
    for: local
    run: |
      const wallet = new Wallet();
      wallet.pay(5);
      wallet.history.pop();
      wallet.history
    expect: [5]
  - name: the history shows the last three payments
    for: remote
    run: |
      const wallet = new Wallet();
      for (const amount of [1, 2, 3, 4]) wallet.pay(amount);
      wallet.history
    expect: [2, 3, 4]

answers:
  - accepted: [both-local-first]
    hint: Is a refused payment an attempt?
    why: >-
      main counts every attempt, so the count has to come before the early return from
      feature/freeze.
  - accepted: [remote]
    hint: "Does `slice` return the same array, or a new one?"
    why: >-
      `slice` always returns a new array, so the line from feature/freeze also makes the copy that
      main wanted.
