# yaml-language-server: $schema=puzzle.schema.json
# Copy this file for each puzzle. The file's name is the puzzle's id.
title: Trim before you test
tier: 2
concepts: [order-matters]
path: src/label.ts

# Three whole versions of the file. The chunks are computed from them.
base: |
  export function label(name: string): string {
    return `Guest: ${name}`;
  }

local:
  branch: main
  message: Ignore spaces around a name
  text: |
    export function label(name: string): string {
      name = name.trim();
      return `Guest: ${name}`;
    }

remote:
  branch: fix/blank-names
  message: Call a guest with a blank name anonymous
  text: |
    export function label(name: string): string {
      if (name === '') name = 'anonymous';
      return `Guest: ${name}`;
    }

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
      Both lines are needed. The trim from main goes first, so that fix/blank-names sees a name of
      only spaces as empty.
