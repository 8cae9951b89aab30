title: Your commit is "theirs"
tier: 2
concepts: [rebase, superset]
path: photos/upload.py
operation: rebase

base: |
  def check_photo(name):
      if not name.endswith(".jpg"):
          return "not a photo"
      return "accepted"

local:
  branch: main
  message: Accept photos that end in .JPG too
  text: |
    def check_photo(name):
        if not name.endswith((".jpg", ".JPG")):
            return "not a photo"
        return "accepted"

remote:
  branch: fix/photo-names
  message: Accept .jpg in any mix of upper and lower case
  text: |
    def check_photo(name):
        if not name.lower().endswith(".jpg"):
            return "not a photo"
        return "accepted"

checks:
  - name: beach.JPG is accepted
    for: local
    run: check_photo("beach.JPG")
    expect: accepted
  - name: beach.Jpg is accepted
    for: remote
    run: check_photo("beach.Jpg")
    expect: accepted
  - name: beach.jpg is still accepted
    for: merge
    run: check_photo("beach.jpg")
    expect: accepted
  - name: notes.txt is still refused
    for: merge
    run: check_photo("notes.txt")
    expect: not a photo

answers:
  - accepted: [remote]
    hint: Try `beach.JPG` and `beach.Jpg` on each version. In a rebase, which side holds your commit?
    why: >-
      Your commit accepts every spelling, including the `.JPG` that upstream wanted. A rebase starts
      from upstream and replays your commit on top, so "ours" is upstream and your own work is
      "theirs". Taking "ours" would throw your fix away.
