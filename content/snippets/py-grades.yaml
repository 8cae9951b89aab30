path: school/grades.py
branches: [feature/report-cards, fix/marking]

text: |
  PASS_MARK = 50

  BONUS = {
      "project": 5,
  }


  def average(marks):
      counted = []
      for mark in marks:
          if mark:
              counted.append(mark)
      return sum(counted) / len(counted)


  def final_mark(exam, extras):
      points = exam
      points += sum(BONUS[e] for e in extras)
      return points


  # The word on the report card
  def verdict(score):
      if score == 0:
          return "absent"
      passed = score >= PASS_MARK
      return "pass" if passed else "fail"

checks:
  - name: marks are averaged
    run: average([40, 60, None])
    expect: 50
  - name: a project adds its bonus
    run: final_mark(70, ["project"])
    expect: 75
  - name: the pass mark passes
    run: "[verdict(PASS_MARK), verdict(PASS_MARK - 1)]"
    expect: [pass, fail]

variables:
  - name: mark
    renames: [grade, result, value]
    notes: [One for each test, May be missing]
  - name: counted
    renames: [kept, present, taken]
    notes: [Only the tests that count, Filled in below]
  - name: score
    renames: [total, percent, achieved]
    notes: [Out of a hundred, Gives one word]

constants:
  - name: PASS_MARK
    values: [35, 40, 45, 55, 60, 65]
    notes: [Set by the exam board, The same in every subject]

comments:
  - above: "def verdict(score):"
    notes: [Shown to the parents, One word for the whole year, Printed beside the mark]

twins:
  - after: "def average(marks):"
    spellings:
      - |
        if not marks:
            return 0
      - |
        if len(marks) == 0:
            return 0
    messages: [give zero for no marks, survive an empty list of marks]
    check:
      name: no marks average zero
      run: average([])
      expect: 0

entries:
  - after: '"project": 5,'
    options:
      - text: '"essay": 3,'
        message: give a bonus for an essay
        check:
          name: an essay adds 3
          run: final_mark(60, ["essay"])
          expect: 63
      - text: '"talk": 2,'
        message: give a bonus for a talk
        check:
          name: a talk adds 2
          run: final_mark(60, ["talk"])
          expect: 62
      - text: '"poster": 1,'
        message: give a bonus for a poster
        check:
          name: a poster adds 1
          run: final_mark(60, ["poster"])
          expect: 61

steps:
  - after: points += sum(BONUS[e] for e in extras)
    first:
      text: |
        if len(extras) > 1:
            points += 4
      message: reward two or more extras
      check:
        name: two extras add 4 more
        run: final_mark(50, ["project", "project"])
        expect: 64
    second:
      text: points = min(points, 100)
      message: never go above 100
      check:
        name: a mark stops at 100
        run: final_mark(98, ["project"])
        expect: 100
    together:
      name: two extras still stop at 100
      run: final_mark(98, ["project", "project"])
      expect: 100
    reason: A mark stops at 100, so nothing may be added after it is capped.

fixes:
  - line: "if mark:"
    partial:
      text: "if mark is not None:"
      message: count a mark of zero
      check:
        name: a zero counts
        run: average([0, 80])
        expect: 40
    full:
      text: "if isinstance(mark, (int, float)):"
      message: skip a mark that says "absent"
      check:
        name: an absence is skipped, and a zero counts
        run: average([0, "absent", 60])
        expect: 30
    notes: [Skips a missed test, Not every entry is a mark]

removals:
  - text: |
      if score == 0:
          return "absent"
    message: report a zero as a fail
    check:
      name: a zero is a fail
      run: verdict(0)
      expect: fail
    notes: [Nobody scores nothing, Missed the exam]
