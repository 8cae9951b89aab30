title: A function that became a method
tier: 5
concepts: [deleted-file, several-files]
base:
  exam.py: |
    from grading import has_passed


    class Exam:
        def __init__(self, points):
            self.points = points

        def result(self):
            passed = has_passed(self.points)
            return "pass" if passed else "fail"
  grading.py: |
    def has_passed(points):
        return points > 50
local:
  branch: refactor/exam
  message: Make has_passed a method of Exam
  files:
    exam.py: |
      class Exam:
          def __init__(self, points):
              self.points = points

          def has_passed(self):
              return self.points > 50

          def result(self):
              return "pass" if self.has_passed() else "fail"
    grading.py: null
remote:
  branch: main
  message: Let exactly 50 points pass
  files:
    grading.py: |
      def has_passed(points):
          return points >= 50
checks:
  - name: an exam knows whether it is passed
    for: local
    file: exam.py
    run: Exam(80).has_passed()
    expect: true
  - name: 50 points pass, and 49 do not
    for: remote
    file: exam.py
    run: "[Exam(n).result() for n in (49, 50)]"
    expect: [fail, pass]
answers:
  - file: grading.py
    edits:
      - file: exam.py
        replaces: "        return self.points > 50"
        text: "        return self.points >= 50"
    why: refactor/exam moved the rule into `Exam`, with its old fault. The fix from main has to be made there.
    hint: Where is the comparison with 50 now?
