id: typing
title: Typing a merge
summary: When no side is right, write the line that both would have written.
body:
  - Often both sides change **the same line**, for different reasons. Either one loses a change, and both together say it twice.
  - in:
      javascript:
        code: |
          <<<<<<< HEAD
          connect('db.internal', 5432);
          ||||||| 8c1d5e7
          connect('localhost', 5432);
          =======
          connect('localhost', 6432);
          >>>>>>> use-pooler
      python:
        code: |
          <<<<<<< HEAD
          connect('db.internal', 5432)
          ||||||| 8c1d5e7
          connect('localhost', 5432)
          =======
          connect('localhost', 6432)
          >>>>>>> use-pooler
  - in:
      javascript:
        question: What keeps both changes?
        options:
          - {
              text: "`connect('db.internal', 6432);`",
              right: true,
              reply: "One side changed the host, and the other the port.",
            }
          - { text: "`connect('db.internal', 5432);`", reply: That is LOCAL. The new port is lost. }
          - { text: Both lines, reply: "That connects twice, and each time with one setting wrong." }
      python:
        question: What keeps both changes?
        options:
          - {
              text: "`connect('db.internal', 6432)`",
              right: true,
              reply: "One side changed the host, and the other the port.",
            }
          - { text: "`connect('db.internal', 5432)`", reply: That is LOCAL. The new port is lost. }
          - { text: Both lines, reply: "That connects twice, and each time with one setting wrong." }
  - >-
    Choose **Edit**, start from the side that changed more, and make the other side's change in it. Your
    text is put into the file and run. Any code that does what both sides meant is right, however you write it.
  - Not every conflict needs typing, even in this puzzle. If you are stuck, **Hint** helps in three steps.
puzzles: [greeting-two-changes]
takeaway: Start from one side, and redo the other side's change on top of it.
