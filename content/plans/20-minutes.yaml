title: A first look at conflicts
minutes: 20
summary: For people who have never resolved a conflict. They leave able to read one, and to choose between local, remote and both.
rounds:
  - title: Finding your way
    scored: false
    hints: true
    puzzles: [meeting-notice, handbook-hours]
    notes: >-
      5 minutes. Put the projector view up while people join. Say that LOCAL is the branch they are on, and that REMOTE
      is the other side and not the server. Every pick works in the first puzzle, so let them try the keys. The second
      needs both commit messages.
  - title: One side, or both?
    hints: true
    puzzles: [who-changed-it, two-new-routes, guard-before-use]
    notes: >-
      6 minutes, then 3 of debrief. Ask everyone to press Show base in the first puzzle: it tells who changed the line.
      Debrief the third, where both sides are needed in one order. Show what the wrong order breaks before you say why.
  - title: Race
    seconds: 240
    opponent: junior
    puzzles: [month-zero, coupon-then-round, retired-flag, rename-in-context]
    notes: >-
      4 minutes, then 2 to close. Warn them that a wrong guess costs more than a slow answer. Close with what git still
      needs in a terminal: git add, then git merge --continue; or git merge --abort to back out.
