id: pick-and-stash
title: Cherry-pick and stash pop
summary: Two more commands that can stop at a conflict.
body:
  - "`git cherry-pick` copies one commit onto your branch. Your branch is ours, and the picked commit is theirs. Bring in that commit's change, and nothing else from its branch."
  - "`git stash pop` puts back work that you set aside. Here too **your own work is theirs**, and the markers have labels of their own."
  - code: |
      <<<<<<< Updated upstream
      the branch as it is now
      =======
      the work that you stashed
      >>>>>>> Stashed changes
  - question: A stash pop stopped at a conflict. Where is the stash now?
    options:
      - { text: Gone, reply: Git drops a stash only when it applies cleanly. }
      - {
          text: Still in the stash list,
          right: true,
          reply: "Nothing is lost. Once you have resolved the file, remove it with `git stash drop`.",
        }
puzzles: [hotfix-to-release, stashed-timeout]
takeaway: The command changes the labels. The question stays the same, which is what each side meant to do.
