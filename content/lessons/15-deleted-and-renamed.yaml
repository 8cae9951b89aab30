id: deleted-and-renamed
title: Deleted and renamed files
summary: A conflict with no markers in it.
body:
  - >-
    If one branch deletes a file and the other edits it, there are no lines to pick from. Git leaves the edited file
    in place, **without markers**, and `git status` says `deleted by us` or `deleted by them`. In short, that is `DU` or `UD`.
  - in:
      javascript:
        code: |
          DU slug.js
      python:
        code: |
          DU slugs.py
  - >-
    Find out **why** it was deleted. If it is gone for good, delete it with `git rm`. If the other branch has just started to
    use it, keep it with `git add`. If its code moved to another file, delete it, and **carry the edit** to that file.
  - question: main moved a function to another file, and deleted the old one. Your branch fixed a bug in the old one. What do you do?
    options:
      - { text: Keep the file, reply: "Then the fix is in a copy that nothing calls." }
      - { text: Delete the file, reply: "Then the fix is lost, and the moved function still has the bug." }
      - { text: Delete it and carry the fix, right: true, reply: "The fix follows the code. Git cannot do that for you." }
  - >-
    A rename is usually easier. Git takes a deleted file and a new one for **the same file** if at least half of it is
    unchanged, and brings the other branch's edits to the new name. It asks about the name only if the other branch
    deleted the file, or gave it a different one.
  - question: main renames a file, and your branch edits one line of it. Where is your edit after the merge?
    options:
      - { text: Under the old name, reply: "Git follows the rename, and the old name is gone." }
      - { text: Under the new name, right: true, reply: "And if main changed that line too, the markers are there." }
  - Before you choose in these puzzles, open the files that merged cleanly, and see what they import.
puzzles: [whole-still-needed, whole-fix-follows-the-code, whole-edit-meets-a-rename]
takeaway: Ask why the file went. Then keep it, delete it, or carry the edit to where the code is now.
