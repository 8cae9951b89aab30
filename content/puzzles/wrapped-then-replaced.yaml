title: Same code, more lines
tier: 2
concepts: [formatting-vs-logic, reading-the-base]
path: src/scores.js

base: |
  export function summary(diver) {
    const { name, marks } = diver;
    if (marks.length === 0) {
      return `${name}: no marks yet`;
    }
    const best = Math.max(marks[0], marks[1]);
    return `${name}: ${best}`;
  }

local:
  branch: main
  message: Wrap lines that are longer than 40 columns
  text: |
    export function summary(diver) {
      const { name, marks } = diver;
      if (marks.length === 0) {
        return `${name}: no marks yet`;
      }
      const best = Math.max(
        marks[0],
        marks[1],
      );
      return `${name}: ${best}`;
    }

remote:
  branch: fix/any-number-of-judges
  message: Every judge counts towards the best mark, not just two
  text: |
    export function summary(diver) {
      const { name, marks } = diver;
      if (marks.length === 0) {
        return `${name}: no marks yet`;
      }
      const best = Math.max(...marks);
      return `${name}: ${best}`;
    }

checks:
  - name: no line is longer than 40 columns
    for: local
    run: file.text.split('\n').filter((line) => line.length > 40)
    expect: []
  - name: a fifth judge can give the best mark
    for: remote
    run: |
      summary({ name: 'Diver 1', marks: [6, 7, 5, 8, 9] })
    expect: "Diver 1: 9"
  - name: the first judge can give the best mark
    for: merge
    run: |
      summary({ name: 'Diver 2', marks: [8, 7] })
    expect: "Diver 2: 8"

answers:
  - accepted: [remote]
    hint: Compare each side with the base. Which one changes what the function does?
    why: >-
      main changed only the layout, though its change looks bigger. The line from
      fix/any-number-of-judges changes the behaviour and is short enough to need no wrapping, so it
      meets both aims.
