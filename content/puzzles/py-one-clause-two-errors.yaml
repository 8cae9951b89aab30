title: One clause, two new errors
tier: 4
concepts: [exceptions, same-line]
path: forms/numbers.py

base: |
  def quantity(form):
      try:
          return int(form["quantity"])
      except ValueError:
          return 0


  def share(total, people):
      if total == 0:
          return 0
      return total / people

local:
  branch: main
  message: A missing field counts as 0; a share of no people is 0
  text: |
    def quantity(form):
        try:
            return int(form["quantity"])
        except (ValueError, KeyError):
            return 0


    def share(total, people):
        if total == 0 or people == 0:
            return 0
        return total / people

remote:
  branch: fix/none-values
  message: A field that is None counts as 0; fewer than one person gets a share of 0
  text: |
    def quantity(form):
        try:
            return int(form["quantity"])
        except (ValueError, TypeError):
            return 0


    def share(total, people):
        if total == 0 or people < 1:
            return 0
        return total / people

checks:
  - name: a missing field counts as 0
    for: local
    run: quantity({})
    expect: 0
  - name: None counts as 0
    for: remote
    run: 'quantity({"quantity": None})'
    expect: 0
  - name: a word still counts as 0
    for: merge
    run: 'quantity({"quantity": "many"})'
    expect: 0
  - name: a number is still read
    for: merge
    run: 'quantity({"quantity": "3"})'
    expect: 3
  - name: a share of no people is 0
    for: local
    run: share(10, 0)
    expect: 0
  - name: a share of -2 people is 0
    for: remote
    run: share(10, -2)
    expect: 0
  - name: a share of two people is half
    for: merge
    run: share(10, 2)
    expect: 5

answers:
  - accepted: []
    solutions:
      - |
        except (ValueError, KeyError, TypeError):
      - |
        except KeyError:
            return 0
        except (ValueError, TypeError):
    mistakes:
      - loses: local
        text: |
          except (TypeError, ValueError):
      - loses: remote
        text: |
          except (KeyError, ValueError):
    hint: List the types that either branch catches. How many may one clause name?
    why: >-
      main added `KeyError` and fix/none-values added `TypeError`. Keeping both lines leaves a
      clause with no body, so type one tuple with all three types.
  - accepted: [remote]
    hint: Try 0 and -2 people on each test.
    why: >-
      `people < 1` from fix/none-values is true of 0 as well, so it covers main's change.
