title: Four spaces make the fix
tier: 2
concepts: [indentation, superset]
path: fitness/distance.py

base: |
  def kilometres(laps):
      metres = 0
      for lap in laps:
          metres += lap
          return metres / 1000

local:
  branch: main
  message: Round the distance to one decimal place
  text: |
    def kilometres(laps):
        metres = 0
        for lap in laps:
            metres += lap
            return round(metres / 1000, 1)

remote:
  branch: fix/distance
  message: Count every lap, and round to one decimal place
  text: |
    def kilometres(laps):
        metres = 0
        for lap in laps:
            metres += lap
        km = metres / 1000
        return round(km, 1)

checks:
  - name: the distance is rounded
    for: local
    run: kilometres([1234])
    expect: 1.2
  - name: every lap counts
    for: remote
    run: kilometres([400, 400, 420])
    expect: 1.2
  - name: no laps make no distance
    for: remote
    run: kilometres([])
    expect: 0

answers:
  - accepted: [remote]
    hint: Look at where each `return` starts. After how many laps does it run?
    why: >-
      Both branches added the rounding, but fix/distance also moved the `return` out of the loop.
      The line from main is still inside it, and returns after the first lap.
