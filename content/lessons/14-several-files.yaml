id: several-files
title: Several files at once
summary: Read git status, and the files that merged cleanly too.
body:
  - >-
    A real merge takes in every file at once. Git merges what it can, and then stops. `git status` is your list of what
    is left, and `git status --short` gives it with two letters for each file.
  - in:
      javascript:
        code: |
          UU loans.js
          A  reminder.js
      python:
        code: |
          UU loans.py
          A  reminder.py
  - >-
    `UU` means **both modified**: the file has markers, and waits for you. `A` is a file that the other branch added, and
    git has staged it already. Take the conflicts one at a time, in any order, and `git add` each file when it is done.
  - question: One branch renames a function. The other adds a new file that calls it by the old name. What does git say of that file?
    options:
      - { text: It has a conflict, reply: "Only one branch has the file, so there is nothing to compare." }
      - { text: It merged cleanly, right: true, reply: "Git compares lines, one file at a time. It knows nothing of calls." }
      - { text: It renamed the call, reply: "Git never edits code. The old name is still there." }
  - >-
    So **the clean files are part of the merge**. They often show why a conflict has to go one way, and sometimes the fault
    is in one of them. After a rename, search all files for the old name.
  - >-
    In the puzzle, the list above the panels has every file. Open one with a click, a tap or the arrow keys. If a check
    still fails after the last conflict, find the file that is wrong, and **edit** it.
puzzles: [whole-new-caller]
takeaway: "`git status` lists the conflicts, but only the tests speak for the whole merge."
