title: The greenhouse thermometer
path: garden/sensor.py

base: |
  def average(readings):
      """The average of the day's temperatures."""
      total = 0
      for reading in readings:
          total += reading
      return total / len(readings)

checks:
  - name: the average of 18 and 22 is 20
    run: average([18, 22])
    expect: 20
  - name: the average of 20 and 21 is 20.5
    run: average([20, 21])
    expect: 20.5

rounds:
  - tickets:
      - title: Skip missed readings
        branch: fix/missed-readings
        text: >-
          When the sensor misses a reading, the list holds `None`, and `average` crashes. Leave those out of both the
          sum and the count, so that `[18, None, 22]` gives 20. At least one reading is always a number, and 0 is a
          real reading.
        checks:
          - name: 18, None and 22 give 20
            run: average([18, None, 22])
            expect: 20
          - name: a reading of 0 counts
            run: average([0, None, 10])
            expect: 5
          - name: 20, None, 21 and 21 give the same as 20, 21 and 21
            run: average([20, None, 21, 21]) == average([20, 21, 21])
            expect: true
        changes:
          - edits:
              - replace: |
                  for reading in readings:
                      total += reading
                  return total / len(readings)
                with: |
                  count = 0
                  for reading in readings:
                      if reading is not None:
                          total += reading
                          count += 1
                  return total / count
          - edits:
              - replace: total = 0
                with: |
                  readings = [r for r in readings if r is not None]
                  total = 0
          - text: |
              def average(readings):
                  """The average of the day's temperatures."""
                  total = 0
                  for reading in readings:
                      total += reading or 0
                  return total / (len(readings) - readings.count(None))

      - title: Round to one decimal place
        branch: fix/rounding
        text: >-
          The display shows numbers such as 20.666666. Make `average` round its result to one decimal place, so that
          this becomes 20.7. It still returns a number, and not a text.
        checks:
          - name: 20, 21 and 21 give 20.7
            run: average([20, 21, 21])
            expect: 20.7
          - name: 10, 10 and 11 give 10.3
            run: average([10, 10, 11])
            expect: 10.3
        changes:
          - edits:
              - replace: return total / len(readings)
                with: return round(total / len(readings), 1)
          - edits:
              - replace: return total / len(readings)
                with: |
                  mean = total / len(readings)
                  return round(mean, 1)
          - edits:
              - replace: |
                  total = 0
                  for reading in readings:
                      total += reading
                  return total / len(readings)
                with: return round(sum(readings) / len(readings), 1)

    merged: |
      def average(readings):
          """The average of the day's temperatures."""
          total = 0
          count = 0
          for reading in readings:
              if reading is not None:
                  total += reading
                  count += 1
          return round(total / count, 1)
    why: >-
      One ticket changes what the total is divided by, and the other rounds that division. A right merge rounds, and
      divides by the number of real readings.
