title: Two arguments change places
tier: 5
concepts: [several-files]
base:
  bank.py: |
    def transfer(target, source, cents):
        source["cents"] -= cents
        target["cents"] += cents
  rent.py: |
    from bank import transfer


    def pay_rent(tenant, owner):
        cents = 80000
        transfer(owner, tenant, cents)
local:
  branch: refactor/transfer
  message: Let transfer() take the source first
  files:
    bank.py: |
      def transfer(source, target, cents):
          source["cents"] -= cents
          target["cents"] += cents
    rent.py: |
      from bank import transfer


      def pay_rent(tenant, owner):
          cents = 80000
          transfer(tenant, owner, cents)
remote:
  branch: main
  message: Raise the rent to 85000, and pay deposits back
  files:
    deposit.py: |
      from bank import transfer


      def pay_back(tenant, owner, cents):
          """The owner returns the tenant's deposit."""
          transfer(tenant, owner, cents)
    rent.py: |
      from bank import transfer


      def pay_rent(tenant, owner):
          cents = 85000
          transfer(owner, tenant, cents)
checks:
  - name: transfer() takes the source first
    for: local
    file: bank.py
    run: |-
      a, b = {"cents": 5}, {"cents": 0}
      transfer(a, b, 5)
      b["cents"]
    expect: 5
  - name: the owner gets the new rent
    for: remote
    file: rent.py
    run: |-
      tenant, owner = {"cents": 90000}, {"cents": 0}
      pay_rent(tenant, owner)
      owner["cents"]
    expect: 85000
  - name: the deposit goes to the tenant
    for: remote
    file: deposit.py
    run: |-
      tenant, owner = {"cents": 0}, {"cents": 900}
      pay_back(tenant, owner, 900)
      tenant["cents"]
    expect: 900
answers:
  - file: rent.py
    solutions:
      - |2
            cents = 85000
            transfer(tenant, owner, cents)
      - |2
            transfer(source=tenant, target=owner, cents=85000)
    why: The amount comes from main, and the order of the arguments from refactor/transfer.
    hint: Read the first line of the merged bank.py.
  - edits:
      - file: deposit.py
        replaces: "    transfer(tenant, owner, cents)"
        text: "    transfer(owner, tenant, cents)"
    why: main wrote its new call in the old order. It still runs, but the money goes the wrong way.
    hint: Follow the money in each call of `transfer`.
