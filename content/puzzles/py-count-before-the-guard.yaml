title: Guards do not always go first
tier: 3
concepts: [null-check, order-matters]
path: library/catalog.py

base: |
  def look_up(books, isbn, stats):
      book = books.get(isbn)

      tags = book.get("tags")
      return book["title"], tags

local:
  branch: main
  message: Cope with unknown ISBNs and with books that have no tags
  text: |
    def look_up(books, isbn, stats):
        book = books.get(isbn)
        if book is None:
            return None

        tags = book.get("tags")
        tags = tags or []
        return book["title"], tags

remote:
  branch: feature/search-stats
  message: Count every lookup, found or not; lower-case the tags
  text: |
    def look_up(books, isbn, stats):
        book = books.get(isbn)
        stats["lookups"] += 1

        tags = book.get("tags")
        tags = [tag.lower() for tag in tags]
        return book["title"], tags

checks:
  - name: an unknown ISBN gives None
    for: local
    run: 'look_up({}, "404", {"lookups": 0})'
    expect: null
  - name: a book without tags gets an empty list
    for: local
    run: 'look_up({"1": {"title": "Atlas"}}, "1", {"lookups": 0})'
    expect: [Atlas, []]
  - name: a lookup that finds a book is counted
    for: remote
    run: |
      stats = {"lookups": 0}
      look_up({"1": {"title": "Atlas", "tags": []}}, "1", stats)
      stats["lookups"]
    expect: 1
  - name: tags are in lower case
    for: remote
    run: 'look_up({"1": {"title": "Atlas", "tags": ["Maps", "TRAVEL"]}}, "1", {"lookups": 0})'
    expect: [Atlas, [maps, travel]]
  - name: a lookup that finds nothing is counted
    for: merge
    run: |
      stats = {"lookups": 0}
      look_up({}, "404", stats)
      stats["lookups"]
    expect: 1

answers:
  - accepted: [both-remote-first]
    hint: Does the counting line need `book`? Which lookups should it see?
    why: >-
      feature/search-stats counts every lookup, so it must count before the guard from main returns
      early. That is safe, because counting never touches `book`.
  - accepted: [both-local-first]
    hint: Follow a book that has no tags through both lines.
    why: >-
      The default from main has to come first. feature/search-stats loops over `tags`, which raises
      a `TypeError` while `tags` is `None`.
