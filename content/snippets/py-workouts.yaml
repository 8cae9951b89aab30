path: health/workouts.py
branches: [feature/weekly-report, fix/streaks]

text: |
  STEP_GOAL = 8000

  PER_MINUTE = {
      "walk": 4,
  }


  def calories(sport, minutes, session):
      active = minutes
      return active * PER_MINUTE[sport]


  def _pace(minutes, km):
      return round(minutes / km, 1)


  def summary(run):
      pace = _pace(run["time"], run["distance"])
      return f"{pace} min/km"


  def streak(days):
      length = 0
      for steps in reversed(days):
          if steps <= STEP_GOAL:
              break
          length += 1
      return length

checks:
  - name: walking burns 4 a minute
    run: calories("walk", 30, {})
    expect: 120
  - name: pace is minutes for a kilometre
    run: 'summary({"time": 30, "distance": 5})'
    expect: 6.0 min/km
  - name: a streak counts back from today
    run: streak([99999, 10, 99999, 99999])
    expect: 2

variables:
  - name: steps
    renames: [walked, count, taken]
    notes: [From today backwards, Stops at the first miss]
  - name: length
    renames: [in_a_row, so_far, reached]
    notes: [In days, Zero after a lazy day]
  - name: days
    renames: [history, diary, log]
    notes: [The last entry is today, Shown beside the flame]

constants:
  - name: STEP_GOAL
    values: [5000, 6000, 7000, 9000, 10000, 12000]
    notes: [For one day, About an hour of walking]

functions:
  - name: _pace
    notes: [Lower is faster, To one decimal]

comments:
  - above: "def calories(sport, minutes, session):"
    notes: [Only an estimate, For an adult of average weight, Gives kilocalories]

twins:
  - after: "def summary(run):"
    spellings:
      - |
        if not run["distance"]:
            return "no run"
      - |
        if run["distance"] == 0:
            return "no run"
    messages: [survive a run of no distance, show no pace without a distance]
    check:
      name: no distance has no pace
      run: 'summary({"time": 3, "distance": 0})'
      expect: no run

entries:
  - after: '"walk": 4,'
    options:
      - text: '"swim": 9,'
        message: track swimming
        check:
          name: swimming burns 9
          run: calories("swim", 10, {})
          expect: 90
      - text: '"cycle": 7,'
        message: track cycling
        check:
          name: cycling burns 7
          run: calories("cycle", 10, {})
          expect: 70
      - text: '"yoga": 3,'
        message: track yoga
        check:
          name: yoga burns 3
          run: calories("yoga", 10, {})
          expect: 30

steps:
  - after: active = minutes
    first:
      text: active -= session.get("paused", 0)
      message: leave out the pauses
      check:
        name: a pause burns nothing
        run: 'calories("walk", 30, {"paused": 10})'
        expect: 80
    second:
      text: active = min(active, 180)
      message: count up to 180 active minutes
      check:
        name: three hours is the most
        run: calories("walk", 500, {})
        expect: 720
    together:
      name: a long walk with a pause counts 180 minutes
      run: 'calories("walk", 500, {"paused": 60})'
      expect: 720
    reason: The limit is on active minutes, so the pauses come off before it applies.

fixes:
  - line: "if steps <= STEP_GOAL:"
    partial:
      text: "if steps < STEP_GOAL:"
      message: count a day that just meets the goal
      check:
        name: meeting the goal counts
        run: streak([STEP_GOAL])
        expect: 1
    full:
      text: "if steps is None or steps < STEP_GOAL:"
      message: end a streak at a day without data
      check:
        name: a day without data ends the streak
        run: streak([None, STEP_GOAL])
        expect: 1
    notes: [One miss ends it, Older days do not matter]
