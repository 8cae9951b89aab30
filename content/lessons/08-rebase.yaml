id: rebase
title: Rebase swaps the sides
summary: In a rebase, your own commit is "theirs".
body:
  - >-
    `git rebase main` does not bring main to you. It goes to the tip of main, and **replays** your commits
    there, one at a time.
  - graph:
      base: you branched here
      local: { branch: main, commit: a colleague's commit }
      remote: { branch: your branch, commit: your commit }
      replayed: true
  - >-
    So while a rebase is stopped, `HEAD` is main's work. **Ours** is upstream, the branch that you are rebasing onto, and
    **your own commit is theirs**. Its id and subject stand on the bottom marker.
  - code: |
      <<<<<<< HEAD
      the line from main
      =======
      the line that you wrote
      >>>>>>> 4f2a9c1 (Your commit's subject)
  - question: In a rebase onto main, you want to keep the line that you wrote. Which side is it?
    options:
      - { text: "LOCAL, ours", reply: That is main. Choosing it throws your own change away. }
      - {
          text: "REMOTE, theirs",
          right: true,
          reply: "Yours is the commit being applied, and that is always theirs.",
        }
  - "`git pull --rebase` works the same way: there the server's work is LOCAL, and yours is REMOTE."
puzzles: [rebase-your-fix]
takeaway: Ours is whatever HEAD points at, and theirs is whatever is being applied. Read the labels, and do not go by the words.
