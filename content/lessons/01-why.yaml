id: why
title: Why a conflict happens
summary: Two branches change the same lines, and git asks you.
body:
  - Two branches start from the same commit, the **base**, and each changes a file. Later you merge one into the other.
  - graph:
      base: the usual room
      local: { branch: main, commit: "“We meet in Room 4”" }
      remote: { branch: add-room, commit: "“Look for Room 4”" }
  - >-
    Where only one branch touched a line, git takes that change and says nothing. Where both changed the
    same lines, or lines that touch, it stops. That is a **conflict**. Nothing is broken and nothing is
    lost: git compares text, cannot know what you meant, and is asking.
  - >-
    You will see three panels. **LOCAL** is the branch you are on. **REMOTE** is the other side of the
    merge. It is **not the server**, and may never have left your machine. **RESULT** is what gets committed.
  - >-
    Each puzzle is a **pull request**: a branch that is waiting to be merged. Press **Auto-merge** first, then
    choose what goes in the outlined gap. Small tests, called **checks**, say whether the merged file still
    does what both sides meant. In these first two puzzles every choice works, so try anything.
puzzles: [meeting-notice, two-comments]
takeaway: A conflict is a question from git. You answer it by deciding what the merged file should say.
