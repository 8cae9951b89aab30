id: deletions
title: Deletions
summary: An empty side is a change too.
body:
  - When one side of a chunk is empty, it is tempting to take the other, since something looks safer than nothing.
  - in:
      javascript:
        code: |
          <<<<<<< HEAD
          log('password:', password); // debugging
          ||||||| 8c1d5e7
          log('password:', password);
          =======
          >>>>>>> fix/leak
      python:
        code: |
          <<<<<<< HEAD
          log("password:", password)  # debugging
          ||||||| 8c1d5e7
          log("password:", password)
          =======
          >>>>>>> fix/leak
  - >-
    But the base had that line, so REMOTE **deleted** it, and LOCAL edited it without knowing. Taking
    LOCAL brings back what somebody removed on purpose.
  - >-
    Read why it was deleted. If the code is gone for good, an edit to it no longer matters. If it was moved, the
    edit has to move with it. If the other side has just started to use it, it has to stay.
  - question: What do you keep above?
    options:
      - { text: Local, reply: The passwords are back in the log. }
      - { text: Remote, right: true, reply: "No lines at all is a proper resolution." }
      - { text: Both, reply: "With one side empty, both is the same text as local." }
puzzles: [retired-flag]
takeaway: Check the base and the commit message before you undo a deletion.
