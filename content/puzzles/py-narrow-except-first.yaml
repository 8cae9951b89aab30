title: The narrow clause goes first
tier: 2
concepts: [exceptions, order-matters]
path: notes/storage.py

base: |
  def load_note(read):
      try:
          return read("note.txt")
      except UnicodeError:
          return "not a text file"

local:
  branch: main
  message: Say "disk error" for any other OSError
  text: |
    def load_note(read):
        try:
            return read("note.txt")
        except UnicodeError:
            return "not a text file"
        except OSError:
            return "disk error"

remote:
  branch: feature/first-run
  message: Start with an empty note when the file is missing
  text: |
    def load_note(read):
        try:
            return read("note.txt")
        except UnicodeError:
            return "not a text file"
        # This is one kind of OSError.
        except FileNotFoundError:
            return ""

checks:
  - name: a forbidden file is a disk error
    for: local
    run: |
      def read(name): raise PermissionError(name)
      load_note(read)
    expect: disk error
  - name: a missing file gives an empty note
    for: remote
    run: |
      def read(name): raise FileNotFoundError(name)
      load_note(read)
    expect: ""
  - name: a note that is there is read
    for: merge
    run: 'load_note(lambda name: "buy milk")'
    expect: buy milk

answers:
  - accepted: [both-remote-first]
    hint: Python runs the first `except` clause that fits. Which of them fit a missing file?
    why: >-
      Both clauses are needed, with the one from feature/first-run first. A `FileNotFoundError` is
      an `OSError` too, so main's clause would catch it if it stood above.
