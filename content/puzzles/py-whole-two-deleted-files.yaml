title: Two deleted files, two answers
tier: 5
concepts: [long-rebase, deleted-file]
operation: rebase
base:
  books.py: |
    from shelves import shelf


    def place(book):
        return f"Shelf {shelf(book['author'])}"
  isbn.py: |
    def is_isbn(text):
        return len(text) == 13
  shelves.py: |
    def shelf(author):
        return author[0]
local:
  branch: main
  message: Delete the unused isbn.py, and fold shelves.py into books.py
  files:
    books.py: |
      def place(book):
          letter = book["author"][0]
          return f"Shelf {letter}"
    isbn.py: null
    shelves.py: null
remote:
  branch: feature/scanner
  commits:
    - message: Scan books, with or without hyphens
      files:
        isbn.py: |
          def is_isbn(text):
              return len(text.replace("-", "")) == 13
        scanner.py: |
          from isbn import is_isbn


          def scan(text):
              return "beep" if is_isbn(text) else "buzz"
    - message: Put "de Vries" on shelf D
      files:
        shelves.py: |
          def shelf(author):
              return author[0].upper()
checks:
  - name: a book has its place
    for: local
    file: books.py
    run: 'place({"author": "Austen"})'
    expect: Shelf A
  - name: a number with hyphens is scanned
    for: remote
    file: scanner.py
    run: scan("978-0-00-000000-2")
    expect: beep
  - name: de Vries stands on shelf D
    for: remote
    commit: 2
    file: books.py
    run: 'place({"author": "de Vries"})'
    expect: Shelf D
answers:
  - file: isbn.py
    accepted: [remote]
    why: main deleted the file as unused, but this commit adds scanner.py, which imports it.
    hint: Look at what else this commit brings.
  - file: shelves.py
    edits:
      - file: books.py
        replaces: '    letter = book["author"][0]'
        text: '    letter = book["author"][0].upper()'
    why: main moved the code into `place`, so this commit's fix has to be made there.
    hint: Where is the first letter taken now?
