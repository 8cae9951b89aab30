title: Your commits follow a renamed file
tier: 5
concepts: [long-rebase, renamed-file]
operation: rebase
base:
  stuff.py: |
    """Splits a restaurant bill among friends."""

    TIP = 10


    def share(cents, people):
        """What each person pays, with the tip."""
        total = cents + cents * TIP // 100
        return total // people
local:
  branch: main
  message: Rename stuff.py to bill.py, tip 15%, and round shares up
  files:
    bill.py: |
      """Splits a restaurant bill among friends."""

      from math import ceil

      TIP = 15


      def share(cents, people):
          """What each person pays, with the tip."""
          total = cents + cents * TIP // 100
          return ceil(total / people)
    stuff.py: null
remote:
  branch: feature/parties
  commits:
    - message: Tip at least 12%
      files:
        stuff.py: |
          """Splits a restaurant bill among friends."""

          TIP = 12


          def share(cents, people):
              """What each person pays, with the tip."""
              total = cents + cents * TIP // 100
              return total // people
    - message: Treat a party of nobody as one person
      files:
        stuff.py: |
          """Splits a restaurant bill among friends."""

          TIP = 12


          def share(cents, people):
              """What each person pays, with the tip."""
              total = cents + cents * TIP // 100
              return total // max(people, 1)
checks:
  - name: the tip is 15%
    for: local
    file: bill.py
    run: TIP
    expect: 15
  - name: shares are rounded up
    for: local
    file: bill.py
    run: share(100, 2)
    expect: 58
  - name: a party of nobody pays as one
    for: remote
    commit: 2
    file: bill.py
    run: share(100, 0) == share(100, 1)
    expect: true
answers:
  - file: bill.py
    accepted: [local, both-remote-first]
    why: The 15% on main is already at least 12%. With that line alone nothing is left of this commit, so git drops it.
    hint: Does one of the numbers satisfy both messages?
  - file: bill.py
    solutions:
      - |2
            return ceil(total / max(people, 1))
      - |2
            people = max(people, 1)
            return ceil(total / people)
    why: Git brought this commit to the renamed file. The rounding from main stays, and the commit's guard goes into its divisor.
    hint: Start from main's line, and make this commit's one change in it.
