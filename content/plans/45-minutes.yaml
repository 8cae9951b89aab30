title: Resolving with confidence
minutes: 45
summary: For people who use git but fear conflicts. It covers the base, order, deletions and typing a merge, and ends in a race.
rounds:
  - title: Finding your way
    scored: false
    hints: true
    puzzles: [meeting-notice, handbook-hours, two-new-routes]
    notes: >-
      7 minutes. Say that LOCAL is the branch they are on, and that REMOTE is the other side and not the server. Have
      them press Markers once, to see the same conflict as git writes it in a file.
  - title: Reading the base
    hints: true
    puzzles: [who-changed-it, retired-flag, added-or-removed]
    notes: >-
      7 minutes, then 3 of debrief. Two sides alone cannot tell an addition from a deletion; the base can. Expect many
      to bring the deleted lines back in the second puzzle, and debrief that one.
  - title: Both, and in which order
    hints: true
    puzzles: [guard-before-use, coupon-then-round, same-import-twice]
    notes: >-
      6 minutes, then 3 of debrief. Keeping both is no safe default: it has an order, and in the third puzzle it
      imports a name twice. Ask someone to follow one value through each order aloud.
  - title: When no pick works
    hints: true
    puzzles: [greeting-two-changes, one-import-line-two-names]
    notes: >-
      8 minutes, then 3 of debrief. They press Edit and type. Any text that passes the checks is right, so show how
      differently the right answers are written. If a sound answer failed, accept it in the debrief.
  - title: Race
    seconds: 300
    opponent: mid
    puzzles: [month-zero, rename-in-context, flush-then-close, crossed-deletions, count-before-the-guard]
    notes: >-
      5 minutes, then 3 to close. A wrong guess costs more than a slow answer. Open the report for the weakest concept,
      and point to the course under Learn, which they can take alone.
