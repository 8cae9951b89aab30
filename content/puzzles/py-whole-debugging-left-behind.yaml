title: A commit that only helped you debug
tier: 5
concepts: [long-rebase]
operation: rebase
base:
  display.py: |
    def show(degrees):
        return f"{degrees}"
  oven.py: |
    def heat(now, target):
        return now > target
  timer.py: |
    def is_done(left):
        return left == 0
local:
  branch: main
  message: Heat while the oven is too cold, show whole degrees, and end a timer that overran
  files:
    display.py: |
      def show(degrees):
          return f"{round(degrees)}"
    oven.py: |
      def heat(now, target):
          return now < target
    timer.py: |
      def is_done(left):
          return left <= 0
remote:
  branch: feature/display
  commits:
    - message: Force the heater on, to find out why it never starts
      files:
        oven.py: |
          def heat(now, target):
              return True
    - message: End a timer that overran
      files:
        timer.py: |
          def is_done(left):
              return left <= 0
    - message: Show the unit after the temperature
      files:
        display.py: |
          def show(degrees):
              return f"{degrees} C"
checks:
  - name: the oven heats only while it is too cold
    for: local
    file: oven.py
    run: "[heat(20, 180), heat(200, 180)]"
    expect: [true, false]
  - name: whole degrees are shown
    for: local
    file: display.py
    run: show(179.6).split()[0]
    expect: "180"
  - name: a timer that overran is done
    for: remote
    commit: 2
    file: timer.py
    run: is_done(-1)
    expect: true
  - name: the unit is shown
    for: remote
    commit: 3
    file: display.py
    run: show(180)
    expect: 180 C
answers:
  - file: oven.py
    accepted: [local, both-local-first]
    why: The commit was an experiment, and main has found and fixed the fault. Nothing of it should run, so skipping it is the shortest way.
    hint: What was this commit for, and is that still needed?
  - file: display.py
    solutions:
      - |2
            return f"{round(degrees)} C"
      - |2
            return f"{degrees:.0f} C"
    why: main rounds the number, and this commit adds the unit.
    hint: One change is inside the braces, and the other outside.
