path: library/loans.py
branches: [feature/renewals, fix/late-fees]

text: |
  MAX_BOOKS = 6

  LOAN_DAYS = {
      "book": 21,
  }


  def _late_by(due, returned):
      return max(returned - due, 0)


  def fine(kind, days_out, reader):
      late = _late_by(LOAN_DAYS[kind], days_out)
      cents = late * 20
      return cents


  def may_borrow(held):
      if "atlas" in held:
          return False
      free = MAX_BOOKS - len(held)
      return free > 0


  def search(titles, query):
      found = []
      for title in titles:
          if query == title:
              found.append(title)
      return found

checks:
  - name: a late book costs 20 a day
    run: fine("book", 24, {})
    expect: 60
  - name: a book on time is free
    run: fine("book", 5, {})
    expect: 0
  - name: a full card borrows no more
    run: '[may_borrow(["x"] * n) for n in (MAX_BOOKS - 1, MAX_BOOKS)]'
    expect: [true, false]
  - name: a title is found
    run: search(["Emma", "Dune"], "Dune")
    expect: [Dune]

variables:
  - name: query
    renames: [wanted, words, typed]
    notes: [Keeps the order of the shelf, Used by the catalogue page]
  - name: found
    renames: [matches, hits, results]
    notes: [May stay empty, In the order of the shelf]
  - name: title
    renames: [name, entry, heading]
    notes: [Looks at every book, A small library needs no index]

constants:
  - name: MAX_BOOKS
    values: [3, 4, 5, 8, 10, 12]
    notes: [For one library card, Leaves enough on the shelves]

functions:
  - name: _late_by
    notes: [In whole days, Never below zero]

comments:
  - above: "def may_borrow(held):"
    notes: [Asked at the desk, Checked before each loan, True while the card has room]

twins:
  - after: "def may_borrow(held):"
    spellings:
      - held = held or []
      - |
        if held is None:
            held = []
    messages: [let a new reader borrow, accept a card with no loans yet]
    check:
      name: a new reader may borrow
      run: may_borrow(None)
      expect: true

entries:
  - after: '"book": 21,'
    options:
      - text: '"film": 7,'
        message: lend films for a week
        check:
          name: a film is due after 7 days
          run: fine("film", 8, {})
          expect: 20
      - text: '"game": 14,'
        message: lend games for two weeks
        check:
          name: a game is due after 14 days
          run: fine("game", 15, {})
          expect: 20
      - text: '"atlas": 3,'
        message: lend atlases for three days
        check:
          name: an atlas is due after 3 days
          run: fine("atlas", 4, {})
          expect: 20

steps:
  - after: cents = late * 20
    first:
      text: |
        if reader.get("reminded"):
            cents += 100
      message: charge for a reminder
      check:
        name: a reminder costs 100
        run: 'fine("book", 22, {"reminded": True})'
        expect: 120
    second:
      text: |
        if reader.get("child"):
            cents = 0
      message: let children off every charge
      check:
        name: a child pays nothing
        run: 'fine("book", 30, {"child": True})'
        expect: 0
    together:
      name: a reminded child pays nothing
      run: 'fine("book", 30, {"child": True, "reminded": True})'
      expect: 0
    reason: Children pay nothing at all, so no charge may be added after theirs is set to zero.

fixes:
  - line: "if query == title:"
    partial:
      text: "if title.startswith(query):"
      message: find a title by its start
      check:
        name: a title is found by its start
        run: search(["Moby Dick"], "Moby")
        expect: [Moby Dick]
    full:
      text: "if query in title:"
      message: find a title by any part
      check:
        name: a title is found by any part
        run: search(["Moby Dick"], "Dick")
        expect: [Moby Dick]
    notes: [Capitals matter here, One test for each book]

removals:
  - text: |
      if "atlas" in held:
          return False
    message: let a reader with an atlas borrow more
    check:
      name: an atlas blocks no loan
      run: may_borrow(["atlas"])
      expect: true
    notes: [Gets the atlas back sooner, There is only one copy]
