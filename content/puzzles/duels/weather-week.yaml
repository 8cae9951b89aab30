title: The week in weather
path: weather/summary.js

base: |
  // Sums up a list of temperatures, one for each day.
  export function summary(temps) {
    const low = Math.min(...temps);
    const high = Math.max(...temps);
    return { low, high };
  }

checks:
  - name: the low of 4, -2 and 7 is -2
    run: summary([4, -2, 7]).low
    expect: -2
  - name: the high of 4, -2 and 7 is 7
    run: summary([4, -2, 7]).high
    expect: 7

rounds:
  - tickets:
      - title: Add the average
        branch: feature/average
        text: >-
          The newsletter wants an average. Add a field `average` to what `summary` returns: the sum of the
          temperatures divided by their number, not rounded. The list is never empty.
        checks:
          - name: the average of 4, -2 and 7 is 3
            run: summary([4, -2, 7]).average
            expect: 3
          - name: the average of 1 and 2 is 1.5
            run: summary([1, 2]).average
            expect: 1.5
        changes:
          - edits:
              - replace: return { low, high };
                with: |
                  let sum = 0;
                  for (const temp of temps) sum += temp;
                  return { low, high, average: sum / temps.length };
          - edits:
              - replace: return { low, high };
                with: |
                  const average = temps.reduce((a, b) => a + b) / temps.length;
                  return { low, high, average };
          - edits:
              - replace: return { low, high };
                with: |
                  let count = 0;
                  let total = 0;
                  for (const temp of temps) {
                    total += temp;
                    count += 1;
                  }
                  return { average: total / count, low, high };

      - title: Count the days of frost
        branch: feature/frost
        text: >-
          Gardeners ask how often it froze. Add a field `frostDays` to what `summary` returns: the number of
          temperatures below 0. Exactly 0 does not count.
        checks:
          - name: -3, 5 and -1 have two days of frost
            run: summary([-3, 5, -1]).frostDays
            expect: 2
          - name: 0 is no frost
            run: summary([0, 4]).frostDays
            expect: 0
        changes:
          - edits:
              - replace: return { low, high };
                with: |
                  const frostDays = temps.filter((temp) => temp < 0).length;
                  return { low, high, frostDays };
          - edits:
              - replace: return { low, high };
                with: |
                  let count = 0;
                  for (const temp of temps) {
                    if (temp < 0) count += 1;
                  }
                  return { low, high, frostDays: count };
          - edits:
              - replace: return { low, high };
                with: |
                  return {
                    low,
                    high,
                    frostDays: temps.filter((temp) => temp < 0).length,
                  };

    merged: |
      // Sums up a list of temperatures, one for each day.
      export function summary(temps) {
        const low = Math.min(...temps);
        const high = Math.max(...temps);
        const average = temps.reduce((a, b) => a + b) / temps.length;
        const frostDays = temps.filter((temp) => temp < 0).length;
        return { low, high, average, frostDays };
      }
    why: >-
      Both tickets add a field to the same object. A right merge keeps both calculations, and has one `return` with
      all four fields.
