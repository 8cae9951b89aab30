title: A seat at the cinema
path: cinema/seats.py

base: |
  def first_free(seats):
      """A seat looks like {"number": 1, "taken": False}."""
      for seat in seats:
          if not seat["taken"]:
              return seat["number"]
      return None

checks:
  - name: the only free seat is offered
    run: 'first_free([{"number": 1, "taken": True}, {"number": 2, "taken": False}])'
    expect: 2
  - name: a full cinema offers nothing
    run: 'first_free([{"number": 1, "taken": True}])'
    expect: null

rounds:
  - tickets:
      - title: Never offer a broken seat
        branch: fix/broken-seats
        text: >-
          A few seats now have `"broken": True`, and `first_free` should pass over them as if they were taken. The
          other seats have no such key, so read it with `seat.get("broken")`.
        checks:
          - name: a broken seat is passed over
            run: 'first_free([{"number": 1, "taken": False, "broken": True}, {"number": 2, "taken": False}])'
            expect: 2
          - name: with only a broken seat, nothing is offered
            run: 'first_free([{"number": 1, "taken": False, "broken": True}])'
            expect: null
        changes:
          - edits:
              - replace: 'if not seat["taken"]:'
                with: 'if not seat["taken"] and not seat.get("broken"):'
          - edits:
              - replace: 'if not seat["taken"]:'
                with: |
                  if seat.get("broken"):
                      continue
                  if not seat["taken"]:
          - edits:
              - replace: "for seat in seats:"
                with: 'for seat in [s for s in seats if not s.get("broken")]:'

      - title: Offer the lowest seat number
        branch: fix/seat-order
        text: >-
          The booking system now sends the seats in any order. Make `first_free` return the lowest number among the
          seats that it may offer, wherever that seat is in the list. With no such seat, it still returns `None`.
        checks:
          - name: of free seats 7, 3 and 5, seat 3 is offered
            run: 'first_free([{"number": n, "taken": False} for n in (7, 3, 5)])'
            expect: 3
          - name: a lower seat that is taken is not offered
            run: 'first_free([{"number": n, "taken": n == 1} for n in (9, 1, 4)])'
            expect: 4
        changes:
          - edits:
              - replace: "for seat in seats:"
                with: 'for seat in sorted(seats, key=lambda seat: seat["number"]):'
          - edits:
              - replace: |
                  for seat in seats:
                      if not seat["taken"]:
                          return seat["number"]
                  return None
                with: |
                  free = [seat["number"] for seat in seats if not seat["taken"]]
                  return min(free, default=None)
          - text: |
              def first_free(seats):
                  """A seat looks like {"number": 1, "taken": False}."""
                  free = []
                  for seat in seats:
                      if not seat["taken"]:
                          free.append(seat["number"])
                  return min(free) if free else None

    merged: |
      def first_free(seats):
          """A seat looks like {"number": 1, "taken": False}."""
          for seat in sorted(seats, key=lambda seat: seat["number"]):
              if not seat["taken"] and not seat.get("broken"):
                  return seat["number"]
          return None
    why: >-
      One ticket changes which seats count, and the other how they are searched. If the loop was rewritten, the test
      for a broken seat has to move into the new code.
