title: Who may borrow a book
path: library/loans.py

base: |
  def may_borrow(member):
      """A member looks like {"books": 2, "fine": 0, "age": 30}."""
      return member["books"] < 5

checks:
  - name: an adult with 4 books may borrow
    run: 'may_borrow({"books": 4, "fine": 0, "age": 30})'
    expect: true
  - name: an adult with 5 books may not
    run: 'may_borrow({"books": 5, "fine": 0, "age": 30})'
    expect: false

rounds:
  - tickets:
      - title: Stop loans to members with big fines
        branch: feature/fines
        text: >-
          Some members never pay their fines. Make `may_borrow` return `False` for anyone whose `"fine"` is 10 or
          more. A smaller fine changes nothing.
        checks:
          - name: a fine of 10 stops a loan
            run: 'may_borrow({"books": 0, "fine": 10, "age": 30})'
            expect: false
          - name: a fine of 9 does not
            run: 'may_borrow({"books": 0, "fine": 9, "age": 30})'
            expect: true
          - name: a fine stops a loan at any age
            run: 'may_borrow({"books": 0, "fine": 25, "age": 8})'
            expect: false
        changes:
          - edits:
              - replace: return member["books"] < 5
                with: return member["books"] < 5 and member["fine"] < 10
          - edits:
              - replace: return member["books"] < 5
                with: |
                  if member["fine"] >= 10:
                      return False
                  return member["books"] < 5
          - edits:
              - replace: return member["books"] < 5
                with: |
                  owes = member["fine"] >= 10
                  return not owes and member["books"] < 5

      - title: Limit children to three books
        branch: feature/child-limit
        text: >-
          Children lose track of their books. Make `may_borrow` return `False` for a member whose `"age"` is under 12
          and who already has 3 books or more. From 12 up, the limit stays at 5.
        checks:
          - name: a child of 11 with 3 books may not borrow
            run: 'may_borrow({"books": 3, "fine": 0, "age": 11})'
            expect: false
          - name: a child of 11 with 2 books may
            run: 'may_borrow({"books": 2, "fine": 0, "age": 11})'
            expect: true
          - name: a member of 12 with 3 books may
            run: 'may_borrow({"books": 3, "fine": 0, "age": 12})'
            expect: true
        changes:
          - edits:
              - replace: return member["books"] < 5
                with: |
                  limit = 3 if member["age"] < 12 else 5
                  return member["books"] < limit
          - edits:
              - replace: return member["books"] < 5
                with: |
                  if member["age"] < 12:
                      return member["books"] < 3
                  return member["books"] < 5
          - edits:
              - replace: return member["books"] < 5
                with: |
                  if member["age"] < 12 and member["books"] >= 3:
                      return False
                  return member["books"] < 5

    merged: |
      def may_borrow(member):
          """A member looks like {"books": 2, "fine": 0, "age": 30}."""
          limit = 3 if member["age"] < 12 else 5
          return member["books"] < limit and member["fine"] < 10
    why: >-
      Both tickets tighten the same condition. A right merge applies both rules to everyone, so a child with a big
      fine is refused too.
