id: clean-but-broken
title: Clean, but broken
summary: No conflict does not mean that it works.
body:
  - Git stops only when changes touch. Two changes far apart merge in silence, even when one pulls the rug from under the other.
  - in:
      javascript:
        code: |
          // One branch switched the unit...
          const TIMEOUT = 30; // seconds now

          // ...and the other added a use of the old one.
          setTimeout(giveUp, TIMEOUT);
      python:
        code: |
          # One branch switched the unit...
          TIMEOUT = 30  # seconds now

          # ...and the other added a use of the old one.
          give_up_after(milliseconds=TIMEOUT)
  - Each branch works alone. Merged, the program gives up after 30 milliseconds, and there is no marker to warn you.
  - question: What catches this?
    options:
      - { text: Git, reply: "Git compares lines, and these do not touch." }
      - { text: The tests of each branch, reply: Both passed. The fault exists only in the merge. }
      - { text: Running the tests after the merge, right: true, reply: Only the merged code has the fault. }
  - In this puzzle nothing is outlined. Read what each side changed, find the line in RESULT that no longer works, and **edit** the file.
puzzles: [renamed-helper-new-caller]
takeaway: Run the tests after every merge, also when git had nothing to say.
