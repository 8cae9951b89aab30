id: fewer-conflicts
title: Why conflicts happen, and how to have fewer
summary: Small, separate changes, shared early.
body:
  - >-
    A conflict is nobody's mistake. Two people started from the same commit, and each changed the **same lines**,
    changed **neighbouring lines**, or added something at the **same place**. Git compares lines, and cannot tell
    what either of them meant.
  - graph:
      base: One total for the order
      local: { branch: delivery, commit: Charge for delivery }
      remote: { branch: party-deal, commit: Take 5 off }
  - question: You change line 10 of a file, and a colleague changes line 11. What does git do?
    options:
      - { text: It merges them, reply: "Git needs at least one unchanged line between two changes." }
      - { text: It reports a conflict, right: true, reply: "Changes that touch are one chunk, though no line was changed twice." }
  - >-
    So every line that you disturb is a line that somebody else cannot change in peace. **Keep a change small**, and
    to one purpose. Leave alone the names, the order and the layout of code that your task does not need.
  - question: While you fix one line, your editor reformats the whole file. What should you commit?
    options:
      - { text: All of it, reply: "Every open branch that touches this file will now conflict with yours." }
      - {
          text: The fix alone,
          right: true,
          reply: "If the file needs reformatting, agree on it, and do it in a commit of its own when few branches are open.",
        }
  - >-
    **Pull often, and push soon.** A branch that lives for a day meets a day of other people's work, and you both still
    remember what you meant. If you know that a colleague is in the same function, say so before you start.
  - >-
    Some lines attract everybody: an import line, the end of a list, a version number. One item to a line, in sorted
    order, spreads such changes out. And a merge without a conflict can still be wrong, so **run the tests** after
    every one.
  - The puzzle shows one such crowded line. Then cause a conflict of your own, in a duel.
puzzles: [one-import-line-two-names]
duel: true
takeaway: Change few lines, share them soon, and test every merge.
