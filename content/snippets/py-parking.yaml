path: city/parking.py
branches: [feature/permits, fix/tariffs]

text: |
  SPACES = 120

  HOURLY = {
      "car": 200,
  }


  def _hours(arrived, left):
      return (left - arrived + 59) // 60


  def price(vehicle, start, end):
      cents = HOURLY[vehicle] * _hours(start, end)
      if vehicle == "car" and start < 60:
          cents += 50
      return cents


  def refund(paid, ticket):
      back = paid - ticket["used"]
      return back


  def sign(parked):
      free = SPACES - parked
      # Drivers read this from the road
      if parked == SPACES:
          return "FULL"
      return f"{free} free"

checks:
  - name: a started hour is paid in full
    run: price("car", 600, 661)
    expect: 400
  - name: unused time is refunded
    run: 'refund(500, {"used": 200})'
    expect: 300
  - name: the sign counts the free spaces
    run: "[sign(SPACES - 9), sign(SPACES)]"
    expect: [9 free, FULL]

variables:
  - name: parked
    renames: [taken, inside, occupied]
    notes: [The text at the entrance, Updated by the barrier]
  - name: vehicle
    renames: [kind, category, tariff]
    notes: [Times are minutes since midnight, Gives whole cents]
  - name: end
    renames: [finish, until, leaving]
    notes: [Times are minutes since midnight, Gives whole cents]

constants:
  - name: SPACES
    values: [80, 90, 100, 140, 150, 180]
    notes: [On all floors together, Without the staff spaces]

functions:
  - name: _hours
    notes: [Rounds up, A started hour counts]

comments:
  - above: "def refund(paid, ticket):"
    notes: [For drivers who leave early, Paid back to the card, Both amounts are in cents]

twins:
  - after: "def sign(parked):"
    spellings:
      - parked = int(parked)
      - |
        if isinstance(parked, str):
            parked = int(parked)
    messages: [accept the count as text, read the count that the barrier sends]
    check:
      name: the count may be text
      run: sign(str(SPACES - 9))
      expect: 9 free

entries:
  - after: '"car": 200,'
    options:
      - text: '"van": 350,'
        message: add a rate for vans
        check:
          name: a van costs 350
          run: price("van", 600, 660)
          expect: 350
      - text: '"coach": 900,'
        message: add a rate for coaches
        check:
          name: a coach costs 900
          run: price("coach", 600, 660)
          expect: 900
      - text: '"moped": 80,'
        message: add a rate for mopeds
        check:
          name: a moped costs 80
          run: price("moped", 600, 660)
          expect: 80

steps:
  - after: back = paid - ticket["used"]
    first:
      text: back -= ticket.get("fee", 0)
      message: keep the booking fee
      check:
        name: the booking fee is kept
        run: 'refund(500, {"used": 100, "fee": 50})'
        expect: 350
    second:
      text: back = max(back, 0)
      message: never refund less than nothing
      check:
        name: a refund is never negative
        run: 'refund(100, {"used": 300})'
        expect: 0
    together:
      name: a fee makes no refund negative
      run: 'refund(100, {"used": 90, "fee": 50})'
      expect: 0
    reason: A refund is never negative, so nothing may be taken off after that is made sure.

fixes:
  - line: "if parked == SPACES:"
    partial:
      text: "if parked >= SPACES:"
      message: say FULL when overfull
      check:
        name: an overfull car park is full
        run: sign(SPACES + 3)
        expect: FULL
    full:
      text: "if parked >= SPACES - 2:"
      message: keep two spaces in reserve
      check:
        name: the last two spaces are not offered
        run: sign(SPACES - 2)
        expect: FULL
    notes: [Turns drivers away, Shown in red]

removals:
  - text: |
      if vehicle == "car" and start < 60:
          cents += 50
    message: drop the midnight surcharge
    check:
      name: midnight costs no more
      run: price("car", 0, 60)
      expect: 200
    notes: [Pays for the night guard, Only in the first hour of the day]
