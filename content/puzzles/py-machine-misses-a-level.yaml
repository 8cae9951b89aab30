title: The machine and the margin
tier: 3
concepts: [machine-resolution, indentation]
path: quiz/marking.py

base: |
  def mark(answers, key, result):
      for number, answer in answers.items():
          if answer == key[number]:
              result["points"] += 10
      return result


  def players(names):
      found = []
      for name in names:
          found.append(name)
      return found

local:
  branch: main
  message: Count the right answers; strip each name
  text: |
    def mark(answers, key, result):
        for number, answer in answers.items():
            if answer == key[number]:
                result["points"] += 10
                result["right"] += 1
        return result


    def players(names):
        found = []
        for name in names:
            name = name.strip()
            found.append(name)
        return found

remote:
  branch: feature/feedback
  message: Note every question as seen, right or wrong; skip names that are only spaces
  text: |
    def mark(answers, key, result):
        for number, answer in answers.items():
            if answer == key[number]:
                result["points"] += 10
            result["seen"].append(number)
        return result


    def players(names):
        found = []
        for name in names:
            if name.isspace():
                continue
            found.append(name)
        return found

checks:
  - name: only right answers are counted
    for: local
    run: 'mark({1: "a", 2: "b"}, {1: "a", 2: "c"}, {"points": 0, "right": 0, "seen": []})["right"]'
    expect: 1
  - name: a wrong answer is seen too
    for: remote
    run: 'mark({1: "a", 2: "b"}, {1: "a", 2: "c"}, {"points": 0, "right": 0, "seen": []})["seen"]'
    expect: [1, 2]
  - name: names are stripped
    for: local
    run: players([" Red "])
    expect: [Red]
  - name: a name of only spaces is skipped
    for: remote
    run: players(["  ", "Blue"])
    expect: [Blue]

answers:
  - accepted: [both-local-first]
    proposal: &proposal1 |2
                  result["right"] += 1
                  result["seen"].append(number)
    mistakes:
      - loses: remote
        text: *proposal1
    hint: Compare where each proposed line starts with where it started on its own branch.
    why: >-
      main's line belongs to the `if`, and the line from feature/feedback comes after it, one level
      further out. The machine's proposal is wrong: it indents both alike, so a wrong answer is
      never seen.
  - accepted: [both-remote-first]
    proposal: &proposal2 |
      name = name.strip()
      if not name:
          continue
    solutions:
      - *proposal2
    hint: Follow a name of two spaces. What is left of it after `strip()`?
    why: >-
      `"".isspace()` is false, so the test from feature/feedback works only before main's `strip()`.
      The machine's proposal is right too: it strips first, and then tests for an empty name.
