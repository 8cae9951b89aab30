path: cinema/tickets.py
branches: [feature/online-booking, fix/seat-map]

text: |
  ROW_LENGTH = 14

  PRICES = {
      "adult": 1100,
  }


  def total(kinds, booking):
      cents = sum(PRICES[kind] for kind in kinds)
      return cents


  def seat_name(index):
      row, place = divmod(index, ROW_LENGTH)
      letter = chr(ord("A") + row)
      return f"{letter}{place + 1}"


  def may_watch(age, film):
      limit = film["rating"]
      if film.get("late"):
          limit = 18
      # Staff may ask for proof
      if age > limit:
          return True
      return False

checks:
  - name: two adults pay twice
    run: total(["adult", "adult"], {})
    expect: 2200
  - name: the second row is B
    run: seat_name(ROW_LENGTH + 2)
    expect: B3
  - name: age decides
    run: '[may_watch(age, {"rating": 15}) for age in (9, 30)]'
    expect: [false, true]

variables:
  - name: age
    renames: [years, viewer_age, how_old]
    notes: [Asked at the door, True lets them in]
  - name: place
    renames: [column, offset, position]
    notes: [Both count from zero, Rows run from the screen]
  - name: index
    renames: [number, seat, nth]
    notes: [As printed on the ticket, Such as C7]

constants:
  - name: ROW_LENGTH
    values: [8, 10, 12, 16, 18, 20]
    notes: [Seats from wall to wall, Every row is the same]

comments:
  - above: "def total(kinds, booking):"
    notes: [What the card is charged, Gives whole cents, For the whole party]

twins:
  - after: "def seat_name(index):"
    spellings:
      - index = int(index)
      - |
        if isinstance(index, str):
            index = int(index)
    messages: [accept a seat number as text, read a seat number from a form]
    check:
      name: a seat number may be text
      run: seat_name("0")
      expect: A1

entries:
  - after: '"adult": 1100,'
    options:
      - text: '"child": 600,'
        message: sell tickets for children
        check:
          name: a child pays 600
          run: total(["child"], {})
          expect: 600
      - text: '"student": 850,'
        message: sell tickets for students
        check:
          name: a student pays 850
          run: total(["student"], {})
          expect: 850
      - text: '"senior": 700,'
        message: sell tickets for seniors
        check:
          name: a senior pays 700
          run: total(["senior"], {})
          expect: 700

steps:
  - after: cents = sum(PRICES[kind] for kind in kinds)
    first:
      text: cents += 100 * booking.get("glasses", 0)
      message: charge for 3D glasses
      check:
        name: glasses cost 100
        run: 'total(["adult"], {"glasses": 1})'
        expect: 1200
    second:
      text: |
        if booking.get("member"):
            cents //= 2
      message: halve the whole bill for members
      check:
        name: a member pays half
        run: 'total(["adult"], {"member": True})'
        expect: 550
    together:
      name: a member pays half for glasses too
      run: 'total(["adult"], {"member": True, "glasses": 1})'
      expect: 600
    reason: Members get half off the whole bill, so the glasses must be on it by then.

fixes:
  - line: "if age > limit:"
    partial:
      text: "if age >= limit:"
      message: admit someone of just the right age
      check:
        name: 15 is enough for a 15
        run: 'may_watch(15, {"rating": 15})'
        expect: true
    full:
      text: 'if age >= limit or film.get("family"):'
      message: admit everyone to a family showing
      check:
        name: a family showing admits a baby
        run: 'may_watch(1, {"rating": 6, "family": True})'
        expect: true
    notes: [The law sets the ratings, In whole years]

removals:
  - text: |
      if film.get("late"):
          limit = 18
    message: open late showings to teenagers
    check:
      name: a late showing keeps its rating
      run: 'may_watch(16, {"rating": 12, "late": True})'
      expect: true
    notes: [After ten at night, The bar is open then]
