title: Refused twice
tier: 1
concepts: [exceptions, same-intent]
path: cinema/tickets.py

base: |
  def ticket_price(age):
      if age < 16:
          return 5
      return 9

local:
  branch: main
  message: Raise ValueError for a negative age
  text: |
    def ticket_price(age):
        if age < 0:
            raise ValueError("age is negative")
        if age < 16:
            return 5
        return 9

remote:
  branch: fix/bad-ages
  message: An age below zero is a ValueError
  text: |
    def ticket_price(age):
        if age < 0:
            raise ValueError(f"bad age: {age}")
        if age < 16:
            return 5
        return 9

checks:
  - name: an age of -1 is refused
    for: local
    run: ticket_price(-1)
    throws: ValueError
  - name: an age of -40 is refused
    for: remote
    run: ticket_price(-40)
    throws: ValueError
  - name: a baby pays the price for a child
    for: merge
    run: ticket_price(0)
    expect: 5

answers:
  - accepted: [local, remote, both-local-first, both-remote-first]
    hint: Which ages does each test refuse, and with which type of exception?
    why: >-
      Both branches raise a `ValueError` for the same ages, and only the wording differs. Either
      guard will do. With both, the second is never reached by a negative age.
