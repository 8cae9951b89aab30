title: Marks for a quiz
path: school/quiz.py

base: |
  def score(right, asked):
      return right / asked


  def headline(right, asked):
      return f"{score(right, asked):.0%} right"


  def comment(right, asked):
      return "Well done" if right == asked else "Keep going"

checks:
  - name: the headline for 3 of 4 is "75% right"
    run: headline(3, 4)
    expect: "75% right"
  - name: full marks are "Well done"
    run: comment(4, 4)
    expect: "Well done"

rounds:
  - tickets:
      - title: Give the score as a percentage
        branch: feature/percent
        text: >-
          The gradebook wants scores from 0 to 100. Make `score` return a percentage, rounded to the nearest whole
          number, so that 3 of 4 gives 75 and not 0.75. `headline` must still say `75% right` for that.
        checks:
          - name: 3 of 4 score 75
            run: score(3, 4)
            expect: 75
          - name: 2 of 3 score 67
            run: score(2, 3)
            expect: 67
        changes:
          - edits:
              - replace: return right / asked
                with: return round(100 * right / asked)
              - replace: return f"{score(right, asked):.0%} right"
                with: return f"{score(right, asked)}% right"
          - edits:
              - replace: return right / asked
                with: |
                  share = right / asked
                  return round(share * 100)
              - replace: return f"{score(right, asked):.0%} right"
                with: return f"{score(right, asked) / 100:.0%} right"
          - edits:
              - replace: return right / asked
                with: return int(right * 100 / asked + 0.5)
              - replace: return f"{score(right, asked):.0%} right"
                with: return str(score(right, asked)) + "% right"

      - title: Tell who has passed
        branch: feature/pass-mark
        text: >-
          Teachers want to see who has passed. At the end of the file, add a function `passed(right, asked)` that
          returns `True` when at least 60% of the answers are right, and `False` otherwise. `score` already works out
          the share.
        checks:
          - name: 3 of 5 is a pass
            run: passed(3, 5)
            expect: true
          - name: 1 of 2 is not a pass
            run: passed(1, 2)
            expect: false
        changes:
          - edits:
              - replace: |
                  def comment(right, asked):
                      return "Well done" if right == asked else "Keep going"
                with: |
                  def comment(right, asked):
                      return "Well done" if right == asked else "Keep going"


                  def passed(right, asked):
                      return score(right, asked) >= 0.6
          - edits:
              - replace: |
                  def comment(right, asked):
                      return "Well done" if right == asked else "Keep going"
                with: |
                  def comment(right, asked):
                      return "Well done" if right == asked else "Keep going"


                  def passed(right, asked):
                      percent = score(right, asked) * 100
                      return percent >= 60
          - edits:
              - replace: |
                  def comment(right, asked):
                      return "Well done" if right == asked else "Keep going"
                with: |
                  def comment(right, asked):
                      return "Well done" if right == asked else "Keep going"


                  def passed(right, asked):
                      return score(right, asked) >= score(6, 10)

    merged: |
      def score(right, asked):
          return round(100 * right / asked)


      def headline(right, asked):
          return f"{score(right, asked)}% right"


      def comment(right, asked):
          return "Well done" if right == asked else "Keep going"


      def passed(right, asked):
          return score(right, asked) >= 60
    why: >-
      The changes are far apart, so git can merge them without a conflict. But `score` now runs to 100, and a new
      function that compares it with 0.6 lets almost everyone pass.
