title: Whole merges and long rebases
minutes: 60
summary: For people who can resolve a conflict in one file. It covers several files, deleted and renamed files, lock files, and a rebase that stops again.
rounds:
  - title: Several files
    scored: false
    hints: true
    puzzles: [whole-new-caller]
    notes: >-
      8 minutes. Show that the list above the panels is git status, and that every file in it can be opened. A check
      still fails after the last conflict. Let them look for the cause before you say that it is in a clean file.
  - title: Deleted and renamed files
    hints: true
    puzzles: [whole-still-needed, whole-fix-follows-the-code, whole-edit-meets-a-rename]
    notes: >-
      14 minutes, then 5 of debrief. The first two look alike in git status, and have different answers. Ask why each file
      was deleted. In the third, point out that git followed the rename by itself.
  - title: Lock files
    hints: true
    puzzles: [whole-two-new-packages]
    notes: >-
      5 minutes, then 4 of debrief. The manifest comes first, since the tool reads it. Ask which other files in their own
      projects are generated, and by which command.
  - title: A long rebase
    hints: true
    puzzles: [whole-stop-after-stop, whole-debugging-left-behind]
    notes: >-
      18 minutes, then 6 to close. At each stop, ask what this one commit changes. Have them find their own earlier
      resolution in LOCAL. One commit can be skipped; ask what a skip would have lost at the other stops.
