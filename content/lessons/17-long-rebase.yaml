id: long-rebase
title: A rebase that stops again
summary: One commit at a time. Continue, skip or abort.
body:
  - >-
    A merge stops once. A rebase replays your commits one by one, and **each can stop**. Git goes through those that apply
    cleanly without asking.
  - graph:
      base: you branched here
      local: { branch: main, commit: a colleague's commit }
      remote: { branch: your branch, commit: your three commits }
      replayed: true
  - >-
    At each stop, REMOTE is the one commit that is being replayed. LOCAL is main with all that has been replayed so far, so
    it holds **your own earlier resolutions**. Compare REMOTE with the base, and make only that change in LOCAL.
  - question: You resolved a line at the first stop, and the same line conflicts at a later one. What went wrong?
    options:
      - { text: Git lost my resolution, reply: "It is there, in LOCAL." }
      - { text: Nothing, right: true, reply: "A later commit changes that line too, and was written before you resolved it." }
  - >-
    After `git add`, go on with `git rebase --continue`. If main already has all that a commit does, the commit becomes
    **empty**, and git drops it. `git rebase --skip` drops a commit whatever is in it, and `git rebase --abort` puts your
    branch back as it was.
  - question: A commit of yours has a hard conflict in one file, and good work in two others. What does skipping it do?
    options:
      - { text: It leaves out that file, reply: "It leaves out the commit, with all three files." }
      - { text: It puts the commit off, reply: "Git does not come back to it." }
      - { text: It drops all of the commit, right: true, reply: "So skip only a commit that is no longer needed." }
  - The second puzzle has a commit that you can do without. Read each message before you resolve anything.
puzzles: [whole-stop-after-stop, whole-debugging-left-behind]
takeaway: At each stop, make that one commit's change in what is there now. Skip only what is no longer needed.
