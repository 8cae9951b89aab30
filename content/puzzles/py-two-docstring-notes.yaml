title: Two notes in a docstring
tier: 1
concepts: [comments]
path: school/marks.py

base: |
  def average(marks):
      """Return the mean of the marks.
      """
      if not marks:
          return 0
      return round(sum(marks) / len(marks), 1)

local:
  branch: main
  message: Say what average gives for no marks
  text: |
    def average(marks):
        """Return the mean of the marks.

        An empty list gives 0.
        """
        if not marks:
            return 0
        return round(sum(marks) / len(marks), 1)

remote:
  branch: docs/marks
  message: Say that average rounds
  text: |
    def average(marks):
        """Return the mean of the marks.

        It is rounded to one decimal place.
        """
        if not marks:
            return 0
        return round(sum(marks) / len(marks), 1)

checks:
  - name: no marks give 0
    for: local
    run: average([])
    expect: 0
  - name: the mean is rounded
    for: remote
    run: average([1, 1, 2])
    expect: 1.3
  - name: the docstring says more than its first line
    for: merge
    run: len(average.__doc__.strip().splitlines()) > 1
    expect: true

answers:
  - accepted: [local, remote, both-local-first, both-remote-first]
    hint: Is either note untrue of the code below it?
    why: >-
      Both branches added a true sentence at the end of the docstring, and neither changed the code.
      Either one or both will do.
