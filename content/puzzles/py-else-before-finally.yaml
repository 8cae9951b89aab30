title: else, then finally
tier: 3
concepts: [exceptions, deliberate-deletion]
path: mail/sender.py

base: |
  def deliver(server, letter, notes):
      server.connect()
      notes.append(server.password)
      try:
          server.send(letter)
      except OSError:
          notes.append("failed")

local:
  branch: main
  message: Note "sent" after a success; stop noting the password
  text: |
    def deliver(server, letter, notes):
        server.connect()
        try:
            server.send(letter)
        except OSError:
            notes.append("failed")
        else:
            notes.append("sent")

remote:
  branch: fix/hang-up
  message: Always hang up; label the password in the notes
  text: |
    def deliver(server, letter, notes):
        server.connect()
        notes.append(f"password {server.password}")
        try:
            server.send(letter)
        except OSError:
            notes.append("failed")
        finally:
            server.hang_up()

checks:
  - name: the password is not noted
    for: local
    run: |
      from unittest.mock import Mock
      notes = []
      deliver(Mock(password="tulip"), "Hi", notes)
      [note for note in notes if "tulip" in note]
    expect: []
  - name: a success is noted
    for: local
    run: |
      from unittest.mock import Mock
      notes = []
      deliver(Mock(password="tulip"), "Hi", notes)
      notes.count("sent")
    expect: 1
  - name: a failure is not noted as sent
    for: local
    run: |
      from unittest.mock import Mock
      notes, server = [], Mock(password="tulip")
      server.send.side_effect = OSError
      deliver(server, "Hi", notes)
      notes.count("sent")
    expect: 0
  - name: it hangs up after a success and after a failure
    for: remote
    run: |
      from unittest.mock import Mock
      server = Mock(password="tulip")
      deliver(server, "Hi", [])
      server.send.side_effect = OSError
      deliver(server, "Hi", [])
      server.hang_up.call_count
    expect: 2

answers:
  - accepted: [local]
    hint: Does a label matter on a line that must not be there?
    why: >-
      main removed the password from the notes on purpose. fix/hang-up only labelled it, and keeping
      that line would leak it again.
  - accepted: [both-local-first]
    hint: Both clauses are wanted. Which one has to end a `try` statement?
    why: >-
      The clauses of a `try` have a fixed order: `except`, `else`, `finally`. main's `else` goes
      above the `finally` from fix/hang-up.
