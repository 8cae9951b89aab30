title: A better name for code that was replaced
tier: 5
concepts: [renamed-file, deleted-file]
base:
  calc.py: |
    def mean(values):
        return sum(values) / len(values)
  laps.py: |
    from calc import mean


    def pace(seconds):
        return round(mean(seconds))
local:
  branch: chore/names
  message: Rename calc.py to averages.py
  files:
    averages.py: |
      def mean(values):
          return sum(values) / len(values)
    calc.py: null
    laps.py: |
      from averages import mean


      def pace(seconds):
          return round(mean(seconds))
remote:
  branch: main
  message: Use Python's own mean, and keep none of ours
  files:
    calc.py: null
    laps.py: |
      from statistics import mean


      def pace(seconds):
          return round(mean(seconds))
checks:
  - name: our own mean is gone
    for: remote
    file: laps.py
    run: |
      try:
          __import__("averages")
          found = "still there"
      except ModuleNotFoundError:
          found = "gone"
      found
    expect: gone
  - name: the pace is the mean lap
    for: remote
    file: laps.py
    run: pace([60, 64])
    expect: 62
answers:
  - file: averages.py
    accepted: [remote]
    why: main replaced the function with Python's own. chore/names only renamed the file, and a file that is gone needs no better name.
    hint: Which branch's aim can still be met if the other has its way?
  - file: laps.py
    accepted: [remote]
    why: The file is gone under both names, so `mean` comes from `statistics`, as main has it.
    hint: Which of the two modules exists after the merge?
