title: From first conflict to rebase
minutes: 90
summary: The whole skill. After the basics come typed merges, rebase's swapped sides, merges that are clean but broken, and judging a machine.
rounds:
  - title: Finding your way
    scored: false
    hints: true
    puzzles: [meeting-notice, handbook-hours, two-new-routes]
    notes: >-
      8 minutes. Draw two branches that part at a base. Say that LOCAL is the branch they are on, and that REMOTE is the
      other side and not the server. Have them press Markers once, to see the conflict as git writes it.
  - title: Reading the base
    hints: true
    puzzles: [who-changed-it, retired-flag, added-or-removed]
    notes: >-
      7 minutes, then 4 of debrief. Two sides alone cannot tell an addition from a deletion; the base can. Mention that
      git config merge.conflictStyle diff3 shows it in their own conflicts.
  - title: Both, and in which order
    hints: true
    puzzles: [guard-before-use, coupon-then-round, same-import-twice, rename-in-context]
    notes: >-
      8 minutes, then 4 of debrief. Keeping both has an order, and can import a name twice. In the last puzzle the
      answer lies outside the chunk, in the lines that merged by themselves.
  - title: When no pick works
    hints: true
    puzzles: [greeting-two-changes, one-import-line-two-names, trailing-comma-dependencies]
    notes: >-
      11 minutes, then 4 of debrief and a 5-minute break. They press Edit and type. Show how differently the right
      answers are written. If a sound answer failed, accept it in the debrief.
  - title: Rebase, cherry-pick and stash
    hints: true
    puzzles: [rebase-your-fix, hotfix-to-release, stashed-timeout]
    notes: >-
      8 minutes, then 4 of debrief. Do not warn them first: in a rebase "ours" is upstream and their own commit is
      "theirs", and the surprise teaches it. Then name each operation's way on (--continue) and way out (--abort).
  - title: Trust, but run the checks
    hints: true
    puzzles: [renamed-helper-new-caller, confident-machine]
    notes: >-
      9 minutes, then 4 of debrief. Git merges the first without a conflict, and it is broken all the same. In the
      second a machine proposes resolutions. Both end in the same habit: run the tests before you commit a merge.
  - title: Race
    seconds: 480
    opponent: mid
    puzzles:
      [
        month-zero,
        flush-then-close,
        rebase-already-upstream,
        crossed-deletions,
        count-before-the-guard,
        queue-helpers,
      ]
    notes: >-
      8 minutes, then 6 to close. Open the report, and compare the first round with this one. To practise in a real
      terminal, each puzzle's review shows its mergerace export command.
