# yaml-language-server: $schema=puzzle.schema.json
# Copy this file for each puzzle. The file's name is the puzzle's id.
title: Trim before you test
tier: 2
concepts: [order-matters]
path: label.py

# Three whole versions of the file. The chunks are computed from them.
base: |
  def label(name):
      return f"Guest: {name}"

local:
  branch: main
  message: Ignore spaces around a name
  text: |
    def label(name):
        name = name.strip()
        return f"Guest: {name}"

remote:
  branch: fix/blank-names
  message: Call a guest with a blank name anonymous
  text: |
    def label(name):
        name = name or "anonymous"
        return f"Guest: {name}"

# Each side must pass its own checks. A right resolution passes them all.
checks:
  - name: spaces around a name are dropped
    for: local
    run: label(' Zoë ')
    expect: "Guest: Zoë"
  - name: an empty name is anonymous
    for: remote
    run: label('')
    expect: "Guest: anonymous"
  - name: a name of only spaces is anonymous
    for: merge
    run: label('  ')
    expect: "Guest: anonymous"

# One answer for each chunk. Name branches, not sides: the dealer may swap them.
answers:
  - accepted: [both-local-first]
    hint: What should happen to a name that is only spaces?
    why: >-
      Both lines are needed. The strip from main goes first, so that fix/blank-names sees a name of
      only spaces as empty.
