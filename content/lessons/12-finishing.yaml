id: finishing
title: Finishing, or backing out
summary: git add and continue, or abort.
body:
  - Saving the file does not end the conflict. You tell git that it is resolved by **staging** it, and then let the command go on.
  - in:
      javascript:
        code: |
          git status              # which files are unmerged?
          # edit each one, and run the tests
          git diff --check        # any marker left?
          git add src/cart.js     # this one is resolved
          git merge --continue
      python:
        code: |
          git status              # which files are unmerged?
          # edit each one, and run the tests
          git diff --check        # any marker left?
          git add shop/cart.py    # this one is resolved
          git merge --continue
  - >-
    Continue with the command that stopped: `git merge`, `git rebase` or `git cherry-pick`, each with
    `--continue`. A rebase may stop again at your next commit. A stash pop has nothing to continue, and you
    finish it with `git stash drop`.
  - question: You run git add on a file that still has markers. What does git do?
    options:
      - { text: It refuses, reply: "It takes your word. Run `git diff --check` first." }
      - {
          text: It takes the file as resolved,
          right: true,
          reply: "The markers would be committed. `git diff --check` finds them before you stage.",
        }
  - >-
    If you are lost, back out. With `--abort` in place of `--continue`, git returns to where you were before
    the command. For a stash pop, use `git reset --merge`: the stash is still there.
  - question: Halfway through a rebase you want to start over. What do you run?
    options:
      - { text: "`git rebase --abort`", right: true, reply: Your branch is back exactly as it was. }
      - {
          text: "`git rebase --skip`",
          reply: "That leaves out the commit that conflicted, and goes on without it.",
        }
      - { text: "`git merge --abort`", reply: No merge is in progress. Abort the command that stopped. }
  - >-
    One last puzzle, in a file that teams collide in every week. You may need **Edit**. Afterwards, open
    it in the review: the command there rebuilds it as a real repository, to try all this in a terminal.
puzzles: [trailing-comma-dependencies]
takeaway: Resolve, test, `git add`, continue. And `--abort` is always there.
