title: The same line, stop after stop
tier: 5
concepts: [long-rebase]
operation: rebase
base:
  fares.py: |
    from math import ceil


    def fare(km, waited):
        return 250 + km * 100


    def split(cents, riders):
        return ceil(cents / riders)
  receipts.py: |
    def receipt(cents):
        return f"{cents} cents"
local:
  branch: main
  message: Raise the starting fare to 300
  files:
    fares.py: |
      from math import ceil


      def fare(km, waited):
          return 300 + km * 100


      def split(cents, riders):
          return ceil(cents / riders)
remote:
  branch: feature/waiting
  commits:
    - message: Round the distance up to whole kilometres
      files:
        fares.py: |
          from math import ceil


          def fare(km, waited):
              return 250 + ceil(km) * 100


          def split(cents, riders):
              return ceil(cents / riders)
    - message: Thank the rider on the receipt
      files:
        receipts.py: |
          def receipt(cents):
              return f"{cents} cents. Thank you!"
    - message: Charge 30 for each minute of waiting
      files:
        fares.py: |
          from math import ceil


          def fare(km, waited):
              return 250 + ceil(km) * 100 + waited * 30


          def split(cents, riders):
              return ceil(cents / riders)
checks:
  - name: the fare starts at 300
    for: local
    file: fares.py
    run: fare(0, 0)
    expect: 300
  - name: the distance is rounded up
    for: remote
    file: fares.py
    run: fare(1.2, 0) - fare(0, 0)
    expect: 200
  - name: the receipt says thank you
    for: remote
    commit: 2
    file: receipts.py
    run: receipt(5)
    expect: 5 cents. Thank you!
  - name: waiting costs 30 a minute
    for: remote
    commit: 3
    file: fares.py
    run: fare(1, 2) - fare(1, 0)
    expect: 60
answers:
  - file: fares.py
    solutions:
      - |2
            return 300 + ceil(km) * 100
      - |2
            km = ceil(km)
            return 300 + km * 100
    why: main raised the starting fare, and this commit rounds the distance. The line needs both.
    hint: Start from main's line, and make this commit's one change in it.
  - file: fares.py
    solutions:
      - |2
            return 300 + ceil(km) * 100 + waited * 30
      - |2
            ride = 300 + ceil(km) * 100
            return ride + waited * 30
    why: This commit was written when the fare started at 250. It only adds the waiting, so the 300 that you kept earlier stays.
    hint: Compare the commit with the base, to see what it really changes.
