title: Your commit is "theirs"
tier: 2
concepts: [rebase, superset]
path: src/upload.js
operation: rebase

base: |
  export function checkPhoto(name) {
    const ok = name.endsWith('.jpg');
    if (!ok) {
      return 'not a photo';
    }
    return 'accepted';
  }

local:
  branch: main
  message: Accept photos that end in .JPG too
  text: |
    export function checkPhoto(name) {
      const ok = /\.(jpg|JPG)$/.test(name);
      if (!ok) {
        return 'not a photo';
      }
      return 'accepted';
    }

remote:
  branch: fix/photo-names
  message: Accept .jpg in any mix of upper and lower case
  text: |
    export function checkPhoto(name) {
      const lower = name.toLowerCase();
      const ok = lower.endsWith('.jpg');
      if (!ok) {
        return 'not a photo';
      }
      return 'accepted';
    }

checks:
  - name: beach.JPG is accepted
    for: local
    run: "checkPhoto('beach.JPG')"
    expect: "accepted"
  - name: beach.Jpg is accepted
    for: remote
    run: "checkPhoto('beach.Jpg')"
    expect: "accepted"
  - name: beach.jpg is still accepted
    for: merge
    run: "checkPhoto('beach.jpg')"
    expect: "accepted"
  - name: notes.txt is still refused
    for: merge
    run: "checkPhoto('notes.txt')"
    expect: "not a photo"

answers:
  - accepted: [remote]
    hint: Try `beach.JPG` and `beach.Jpg` on each version. In a rebase, which side holds your commit?
    why: >-
      Your commit accepts every spelling, including the `.JPG` that upstream wanted. A rebase starts
      from upstream and replays your commit on top, so "ours" is upstream and your own work is
      "theirs". Taking "ours" would throw your fix away.
