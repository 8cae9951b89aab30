title: Two conditions in a comprehension
tier: 2
concepts: [null-check, order-matters]
path: weather/frost.py

base: |
  def frosts(readings):
      return [
          hour
          for hour, degrees in readings.items()
      ]

local:
  branch: main
  message: Only readings below zero are frosts
  text: |
    def frosts(readings):
        return [
            hour
            for hour, degrees in readings.items()
            if degrees < 0
        ]

remote:
  branch: fix/gaps
  message: Skip the None that a broken sensor sends
  text: |
    def frosts(readings):
        return [
            hour
            for hour, degrees in readings.items()
            if degrees is not None
        ]

checks:
  - name: a mild hour is no frost
    for: local
    run: "frosts({1: -2, 2: 0, 3: 4})"
    expect: [1]
  - name: a missing reading is skipped
    for: remote
    run: "frosts({1: -2, 2: None, 3: -1})"
    expect: [1, 3]

answers:
  - accepted: [both-remote-first]
    hint: The conditions are tried from the top. What does `None < 0` do?
    why: >-
      A comprehension may have several `if` clauses, and stops at the first that is false. The one
      from fix/gaps goes first, because main's comparison raises a `TypeError` on `None`.
