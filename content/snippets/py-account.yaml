path: bank/account.py
branches: [feature/savings, fix/statements]

text: |
  DAILY_LIMIT = 500

  FEES = {
      "wire": 15,
  }


  class Account:
      def __init__(self, balance):
          self.balance = balance

      def withdraw(self, amount):
          allowed = min(self.balance, DAILY_LIMIT)
          # Nothing changes on a refusal
          if amount > allowed:
              return False
          self.balance -= amount
          return True


  def monthly_fee(services, balance):
      due = 2
      due += sum(FEES[s] for s in services)
      return due


  def describe(owner, cents):
      euros = cents / 100
      if euros > 10_000:
          return "ask at the desk"
      return f"{owner}: {euros:.2f}"

checks:
  - name: a withdrawal lowers the balance
    run: a = Account(90); a.withdraw(30); a.balance
    expect: 60
  - name: the daily limit holds
    run: Account(9000).withdraw(DAILY_LIMIT + 1)
    expect: false
  - name: a wire transfer costs 15
    run: monthly_fee(["wire"], 100)
    expect: 17
  - name: a balance is shown in euros
    run: describe("Ada", 1250)
    expect: "Ada: 12.50"

variables:
  - name: amount
    renames: [wanted, requested, cash]
    notes: [Says whether it worked, Used by the cash machine]
  - name: allowed
    renames: [available, ceiling, most]
    notes: [The lower of the two limits, No overdraft]
  - name: owner
    renames: [holder, customer, name]
    notes: [One line of a statement, Always two decimals]

constants:
  - name: DAILY_LIMIT
    values: [200, 250, 300, 750, 800, 1000]
    notes: [Limits the loss from a stolen card, For one withdrawal]

comments:
  - above: "class Account:"
    notes: [A current account, Holds one balance, One for each customer]

twins:
  - after: "def describe(owner, cents):"
    spellings:
      - cents = cents or 0
      - |
        if cents is None:
            cents = 0
    messages: [show a missing balance as zero, describe an account that is not open yet]
    check:
      name: no balance is shown as zero
      run: describe("Bo", None)
      expect: "Bo: 0.00"

entries:
  - after: '"wire": 15,'
    options:
      - text: '"cheque": 3,'
        message: charge for cheques
        check:
          name: a cheque costs 3
          run: monthly_fee(["cheque"], 100)
          expect: 5
      - text: '"courier": 9,'
        message: charge for a courier
        check:
          name: a courier costs 9
          run: monthly_fee(["courier"], 100)
          expect: 11
      - text: '"paper": 1,'
        message: charge for paper statements
        check:
          name: a paper statement costs 1
          run: monthly_fee(["paper"], 100)
          expect: 3

steps:
  - after: due += sum(FEES[s] for s in services)
    first:
      text: |
        if balance < 0:
            due += 10
      message: charge 10 for being overdrawn
      check:
        name: an overdraft costs 10
        run: monthly_fee([], -5)
        expect: 12
    second:
      text: due = min(due, 25)
      message: never charge more than 25 a month
      check:
        name: the fee stops at 25
        run: monthly_fee(["wire", "wire"], 100)
        expect: 25
    together:
      name: an overdrawn account pays 25 at most
      run: monthly_fee(["wire", "wire"], -5)
      expect: 25
    reason: The fee stops at 25, so no charge may come after the cap.

fixes:
  - line: "if amount > allowed:"
    partial:
      text: "if amount > allowed or amount < 0:"
      message: refuse a negative withdrawal
      check:
        name: a negative amount is refused
        run: Account(90).withdraw(-5)
        expect: false
    full:
      text: "if not 0 < amount <= allowed:"
      message: refuse to withdraw nothing
      check:
        name: zero and less are refused
        run: "[Account(90).withdraw(n) for n in (0, -5)]"
        expect: [false, false]
    notes: [Checked before any money moves, The caller shows the error]

removals:
  - text: |
      if euros > 10_000:
          return "ask at the desk"
    message: show large balances too
    check:
      name: a large balance is shown
      run: describe("Cy", 2_000_000)
      expect: "Cy: 20000.00"
    notes: [Others may see the screen, For privacy]
