title: Laps of the track
path: running/laps.py

base: |
  def report(times):
      """Sums up a run, from the seconds that each lap took."""
      return {"laps": len(times), "total": sum(times)}

checks:
  - name: three times are three laps
    run: report([70, 65, 80])["laps"]
    expect: 3
  - name: 70, 65 and 80 make a total of 215
    run: report([70, 65, 80])["total"]
    expect: 215

rounds:
  - tickets:
      - title: Report the best lap
        branch: feature/best-lap
        text: >-
          Runners want to know their fastest lap. Add a key `"best"` to what `report` returns, with the smallest of
          the times. There is always at least one lap.
        checks:
          - name: the best of 70, 65 and 80 is 65
            run: report([70, 65, 80])["best"]
            expect: 65
          - name: a single lap is the best
            run: report([90])["best"]
            expect: 90
        changes:
          - edits:
              - replace: 'return {"laps": len(times), "total": sum(times)}'
                with: 'return {"laps": len(times), "total": sum(times), "best": min(times)}'
          - edits:
              - replace: 'return {"laps": len(times), "total": sum(times)}'
                with: |
                  return {
                      "laps": len(times),
                      "total": sum(times),
                      "best": sorted(times)[0],
                  }
          - edits:
              - replace: 'return {"laps": len(times), "total": sum(times)}'
                with: |
                  result = {"laps": len(times), "total": sum(times)}
                  result["best"] = min(times)
                  return result

      - title: Report the distance
        branch: feature/distance
        text: >-
          Runners want to know how far they went. Add a key `"metres"` to what `report` returns. Each lap is 400
          metres.
        checks:
          - name: three laps are 1200 metres
            run: report([70, 65, 80])["metres"]
            expect: 1200
          - name: one lap is 400 metres
            run: report([90])["metres"]
            expect: 400
        changes:
          - edits:
              - replace: 'return {"laps": len(times), "total": sum(times)}'
                with: |
                  laps = len(times)
                  return {"laps": laps, "total": sum(times), "metres": laps * 400}
          - edits:
              - replace: 'return {"laps": len(times), "total": sum(times)}'
                with: |
                  return {
                      "laps": len(times),
                      "total": sum(times),
                      "metres": 400 * len(times),
                  }
          - edits:
              - replace: 'return {"laps": len(times), "total": sum(times)}'
                with: |
                  run = {"laps": len(times), "total": sum(times)}
                  run["metres"] = run["laps"] * 400
                  return run

    merged: |
      def report(times):
          """Sums up a run, from the seconds that each lap took."""
          return {
              "laps": len(times),
              "total": sum(times),
              "best": min(times),
              "metres": 400 * len(times),
          }
    why: >-
      Both tickets add a key to the same dictionary. Neither side is right alone, and two `return` statements do not
      add up: a right merge returns one dictionary with all four keys.
