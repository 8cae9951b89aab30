path: weather/readings.py
branches: [feature/forecast, fix/sensor-data]

text: |
  FROST_BELOW = 2

  ICONS = {
      "clear": "sun",
  }


  def _change(before, after):
      return round(after - before, 1)


  def trend(temps):
      return _change(temps[0], temps[-1])


  def clean(readings):
      good = []
      for value in readings:
          if value != -999:
              good.append(value)
      return good


  def headline(sky, degrees):
      text = f"{ICONS[sky]} {degrees}"
      return text


  def is_frosty(lowest):
      if lowest < -30:
          return False
      return lowest < FROST_BELOW

checks:
  - name: a warmer evening is a rise
    run: trend([10, 11, 14.5])
    expect: 4.5
  - name: the error code is dropped
    run: clean([4, -999, 6])
    expect: [4, 6]
  - name: the headline has icon and degrees
    run: headline("clear", 18)
    expect: sun 18
  - name: frost starts below the limit
    run: "[is_frosty(FROST_BELOW - 1), is_frosty(FROST_BELOW)]"
    expect: [true, false]

variables:
  - name: value
    renames: [reading, sample, measured]
    notes: [Oldest first, One an hour]
  - name: good
    renames: [valid, kept, trusted]
    notes: [The input is left as it is, What the chart will show]
  - name: readings
    renames: [samples, series, raw]
    notes: [Gives a new list, Run before any chart is drawn]

constants:
  - name: FROST_BELOW
    values: [-1, 0, 1, 3, 4, 5]
    notes: [In degrees Celsius, The ground is colder than the air]

functions:
  - name: _change
    notes: [To one decimal, Positive when it gets warmer]

comments:
  - above: "def is_frosty(lowest):"
    notes: [Warns the gardeners, Takes the low of the night, Decides the frost warning]

twins:
  - after: "def trend(temps):"
    spellings:
      - |
        if not temps:
            return 0
      - |
        if temps == []:
            return 0
    messages: [show no trend without data, survive a day with no readings]
    check:
      name: no readings have no trend
      run: trend([])
      expect: 0

entries:
  - after: '"clear": "sun",'
    options:
      - text: '"rain": "drop",'
        message: add an icon for rain
        check:
          name: rain has an icon
          run: headline("rain", 9)
          expect: drop 9
      - text: '"snow": "flake",'
        message: add an icon for snow
        check:
          name: snow has an icon
          run: headline("snow", 1)
          expect: flake 1
      - text: '"storm": "bolt",'
        message: add an icon for storms
        check:
          name: a storm has an icon
          run: headline("storm", 20)
          expect: bolt 20

steps:
  - after: text = f"{ICONS[sky]} {degrees}"
    first:
      text: |
        if degrees >= 30:
            text += " hot"
      message: say when it is hot
      check:
        name: 30 degrees is hot
        run: headline("clear", 30)
        expect: sun 30 hot
    second:
      text: |
        if degrees >= 40:
            text = text.upper()
      message: put extreme heat all in capitals
      check:
        name: 40 degrees is in capitals
        run: headline("clear", 40)[:6]
        expect: SUN 40
    together:
      name: extreme heat is in capitals to the end
      run: headline("clear", 41)
      expect: SUN 41 HOT
    reason: The whole headline must be in capitals, so no word may be added after that.

fixes:
  - line: "if value != -999:"
    partial:
      text: "if value > -90:"
      message: drop impossibly low readings
      check:
        name: -200 is dropped
        run: clean([-200, 5])
        expect: [5]
    full:
      text: "if -90 < value < 60:"
      message: drop impossibly high readings
      check:
        name: -200 and 300 are dropped
        run: clean([-200, 5, 300])
        expect: [5]
    notes: [The sensor sometimes fails, Leaves out faulty readings]

removals:
  - text: |
      if lowest < -30:
          return False
    message: warn of frost in extreme cold too
    check:
      name: extreme cold is frosty
      run: is_frosty(-35)
      expect: true
    notes: [Probably a faulty sensor, It is never that cold here]
