title: The pocket-money account
path: bank/account.py

base: |
  class Account:
      def __init__(self, balance):
          self.balance = balance
          self.history = []

      def deposit(self, amount):
          self.balance += amount
          self.history.append(amount)

      def withdraw(self, amount):
          self.balance -= amount

checks:
  - name: taking 4 from 10 leaves 6
    run: |
      account = Account(10)
      account.withdraw(4)
      account.balance
    expect: 6
  - name: a deposit is in the history
    run: |
      account = Account(10)
      account.deposit(5)
      account.history
    expect: [5]

rounds:
  - tickets:
      - title: Refuse to go below zero
        branch: fix/overdraft
        text: >-
          Children are spending money that they do not have. When the amount is more than the balance, `withdraw`
          should return `False` and leave the whole account as it was. Otherwise it takes the money as before, and
          returns `True`.
        checks:
          - name: taking 11 from 10 returns False
            run: Account(10).withdraw(11)
            expect: false
          - name: taking all 10 returns True
            run: Account(10).withdraw(10)
            expect: true
          - name: a refusal leaves the balance and the history alone
            run: |
              account = Account(10)
              account.withdraw(11)
              [account.balance, account.history]
            expect: [10, []]
        changes:
          - edits:
              - replace: self.balance -= amount
                with: |
                  if amount > self.balance:
                      return False
                  self.balance -= amount
                  return True
          - edits:
              - replace: self.balance -= amount
                with: |
                  if amount <= self.balance:
                      self.balance -= amount
                      return True
                  return False
          - edits:
              - replace: self.balance -= amount
                with: |
                  enough = amount <= self.balance
                  if enough:
                      self.balance -= amount
                  return enough

      - title: Put withdrawals in the history
        branch: feature/history
        text: >-
          Parents can see only what was paid in. Whenever `withdraw` takes money, add the amount to `history` as a
          negative number. Taking 4 adds `-4`.
        checks:
          - name: taking 4 adds -4 to the history
            run: |
              account = Account(10)
              account.withdraw(4)
              account.history
            expect: [-4]
          - name: the history keeps its order
            run: |
              account = Account(10)
              account.deposit(5)
              account.withdraw(2)
              [account.balance, account.history]
            expect: [13, [5, -2]]
        changes:
          - edits:
              - replace: self.balance -= amount
                with: |
                  self.balance -= amount
                  self.history.append(-amount)
          - edits:
              - replace: self.balance -= amount
                with: self.deposit(-amount)
          - edits:
              - replace: self.balance -= amount
                with: |
                  self.history += [-amount]
                  self.balance -= amount

    merged: |
      class Account:
          def __init__(self, balance):
              self.balance = balance
              self.history = []

          def deposit(self, amount):
              self.balance += amount
              self.history.append(amount)

          def withdraw(self, amount):
              if amount > self.balance:
                  return False
              self.balance -= amount
              self.history.append(-amount)
              return True
    why: >-
      Both tickets add steps to `withdraw`, and their order matters. The history is written after the refusal, so that
      it holds only real withdrawals, and before `return True`, or it is never written.
