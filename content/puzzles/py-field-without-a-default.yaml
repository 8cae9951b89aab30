title: A field with no default
tier: 2
concepts: [independent-additions, order-matters]
path: library/book.py

base: |
  from dataclasses import dataclass


  @dataclass
  class Book:
      title: str
      year: int

      def label(self):
          return f"{self.title} ({self.year})"

local:
  branch: main
  message: Books have a number of copies, 1 unless given
  text: |
    from dataclasses import dataclass


    @dataclass
    class Book:
        title: str
        year: int
        copies: int = 1

        def label(self):
            return f"{self.title} ({self.year})"

remote:
  branch: feature/isbn
  message: Every book must be given an ISBN
  text: |
    from dataclasses import dataclass


    @dataclass
    class Book:
        title: str
        year: int
        isbn: str

        def label(self):
            return f"{self.title} ({self.year})"

checks:
  - name: there is one copy unless more are given
    for: local
    run: Book.copies
    expect: 1
  - name: a book without an ISBN is refused
    for: remote
    run: Book(title="Atlas", year=1990)
    throws: isbn
  - name: a book has both new fields
    for: merge
    run: |
      book = Book(title="Atlas", year=1990, isbn="123", copies=2)
      [book.isbn, book.copies]
    expect: ["123", 2]

answers:
  - accepted: [both-remote-first]
    hint: The fields become the parameters of `__init__`, in order. Where may a parameter with a default stand?
    why: >-
      Both fields are wanted. As with a function's parameters, a field without a default cannot
      follow one that has a default, so `isbn` from feature/isbn goes above main's `copies`.
