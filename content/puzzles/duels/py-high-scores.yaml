title: The high-score table
path: arcade/scores.py

base: |
  def table(scores):
      """One line for each (name, points), best first."""
      ranked = sorted(scores, key=lambda score: -score[1])
      lines = []
      for name, points in ranked:
          lines.append(f"{name}: {points}")
      return lines

checks:
  - name: the best score comes first
    run: '["Bo" in line for line in table([("Al", 10), ("Bo", 30)])]'
    expect: [true, false]
  - name: a line shows the name and the points
    run: '"Al: 10" in table([("Al", 10)])[0]'
    expect: true

rounds:
  - tickets:
      - title: Show only the top five
        branch: feature/top-five
        text: >-
          The table no longer fits on the screen. Make `table` return lines for the five best scores only. With five
          scores or fewer, it shows them all.
        checks:
          - name: seven scores give five lines
            run: len(table([(name, 10 + n) for n, name in enumerate("ABCDEFG")]))
            expect: 5
          - name: the five are the best ones
            run: '"C: 12" in table([(name, 10 + n) for n, name in enumerate("ABCDEFG")])[-1]'
            expect: true
        changes:
          - edits:
              - replace: "for name, points in ranked:"
                with: "for name, points in ranked[:5]:"
          - edits:
              - replace: "ranked = sorted(scores, key=lambda score: -score[1])"
                with: "ranked = sorted(scores, key=lambda score: -score[1])[:5]"
          - edits:
              - replace: return lines
                with: return lines[:5]

      - title: Number the lines
        branch: feature/places
        text: >-
          Players want to see their place. Start each line of `table` with its number, a full stop and a space, counting
          from 1. The first line could then be `1. Bo: 30`.
        checks:
          - name: the first line starts with "1. "
            run: table([("Al", 10), ("Bo", 30)])[0][:3]
            expect: "1. "
          - name: the second line starts with "2. "
            run: table([("Al", 10), ("Bo", 30)])[1][:3]
            expect: "2. "
        changes:
          - edits:
              - replace: |
                  for name, points in ranked:
                      lines.append(f"{name}: {points}")
                with: |
                  for place, (name, points) in enumerate(ranked, 1):
                      lines.append(f"{place}. {name}: {points}")
          - edits:
              - replace: 'lines.append(f"{name}: {points}")'
                with: 'lines.append(f"{len(lines) + 1}. {name}: {points}")'
          - edits:
              - replace: |
                  for name, points in ranked:
                      lines.append(f"{name}: {points}")
                with: |
                  place = 0
                  for name, points in ranked:
                      place += 1
                      lines.append(f"{place}. {name}: {points}")

    merged: |
      def table(scores):
          """One line for each (name, points), best first."""
          ranked = sorted(scores, key=lambda score: -score[1])
          lines = []
          for place, (name, points) in enumerate(ranked[:5], 1):
              lines.append(f"{place}. {name}: {points}")
          return lines
    why: >-
      Both tickets are about the loop: one shortens what it goes through, and the other counts as it goes. A right merge
      has one loop that does both.

  - tickets:
      - title: Star a score of 100 or more
        branch: feature/stars
        text: >-
          A score of 100 or more deserves a star. End such a line with a space and `*`, as in `1. Bo: 120 *`. Other lines
          stay as they are.
        checks:
          - name: 100 points get a star
            run: table([("Bo", 100)])[0][-5:]
            expect: "100 *"
          - name: 99 points get no star
            run: table([("Bo", 99)])[0][-2:]
            expect: "99"
        changes:
          - edits:
              - replace: 'lines.append(f"{place}. {name}: {points}")'
                with: |
                  star = " *" if points >= 100 else ""
                  lines.append(f"{place}. {name}: {points}{star}")
          - edits:
              - replace: 'lines.append(f"{place}. {name}: {points}")'
                with: |
                  line = f"{place}. {name}: {points}"
                  if points >= 100:
                      line += " *"
                  lines.append(line)
          - edits:
              - replace: 'lines.append(f"{place}. {name}: {points}")'
                with: |
                  lines.append(f"{place}. {name}: {points}")
                  if points >= 100:
                      lines[-1] += " *"

      - title: Cut long names to eight letters
        branch: fix/long-names
        text: >-
          Long names run off the screen. Show only the first eight letters of a name, so that `Maximiliana` becomes
          `Maximili`. Shorter names stay whole.
        checks:
          - name: a long name is cut to eight letters
            run: table([("Maximiliana", 10)])
            expect: ["1. Maximili: 10"]
          - name: a name is cut whatever its score
            run: '"Maximili:" in table([("Maximiliana", 500)])[0]'
            expect: true
        changes:
          - edits:
              - replace: 'lines.append(f"{place}. {name}: {points}")'
                with: 'lines.append(f"{place}. {name[:8]}: {points}")'
          - edits:
              - replace: 'lines.append(f"{place}. {name}: {points}")'
                with: |
                  name = name[:8]
                  lines.append(f"{place}. {name}: {points}")
          - edits:
              - replace: 'lines.append(f"{place}. {name}: {points}")'
                with: |
                  short = name[:8]
                  lines.append(f"{place}. {short}: {points}")

    merged: |
      def table(scores):
          """One line for each (name, points), best first."""
          ranked = sorted(scores, key=lambda score: -score[1])
          lines = []
          for place, (name, points) in enumerate(ranked[:5], 1):
              star = " *" if points >= 100 else ""
              lines.append(f"{place}. {name[:8]}: {points}{star}")
          return lines
    why: >-
      Both tickets change how a line is written. Keeping both versions of that statement would list every player twice,
      so the two changes have to meet in one.

  - tickets:
      - title: Leave out scores of zero
        branch: fix/zero-scores
        text: >-
          People who walked away without playing fill the table. Leave out every score of 0 points. If nobody has
          scored, `table` returns an empty list.
        checks:
          - name: a score of zero has no line
            run: table([("Al", 0), ("Bo", 30)])
            expect: ["1. Bo: 30"]
          - name: only zeros give an empty table
            run: table([("Al", 0)])
            expect: []
        changes:
          - edits:
              - replace: "ranked = sorted(scores, key=lambda score: -score[1])"
                with: |
                  played = [score for score in scores if score[1] > 0]
                  ranked = sorted(played, key=lambda score: -score[1])
          - edits:
              - replace: "ranked = sorted(scores, key=lambda score: -score[1])"
                with: |
                  ranked = sorted(scores, key=lambda score: -score[1])
                  ranked = [score for score in ranked if score[1] != 0]
          - edits:
              - replace: star = " *" if points >= 100 else ""
                with: |
                  if points == 0:
                      continue
                  star = " *" if points >= 100 else ""

      - title: Break ties by name
        branch: fix/ties
        text: >-
          Players with the same points keep swapping places. When points are equal, list the names in alphabetical
          order. More points still come first.
        checks:
          - name: equal points are listed by name
            run: table([("Cy", 20), ("Al", 20), ("Bo", 20)])
            expect: ["1. Al: 20", "2. Bo: 20", "3. Cy: 20"]
          - name: more points beat an earlier name
            run: table([("Bo", 5), ("Al", 5), ("Cy", 9)])
            expect: ["1. Cy: 9", "2. Al: 5", "3. Bo: 5"]
        changes:
          - edits:
              - replace: "ranked = sorted(scores, key=lambda score: -score[1])"
                with: "ranked = sorted(scores, key=lambda score: (-score[1], score[0]))"
          - edits:
              - replace: "ranked = sorted(scores, key=lambda score: -score[1])"
                with: "ranked = sorted(sorted(scores), key=lambda score: -score[1])"
          - edits:
              - replace: "ranked = sorted(scores, key=lambda score: -score[1])"
                with: |
                  by_name = sorted(scores)
                  ranked = sorted(by_name, key=lambda score: -score[1])

    merged: |
      def table(scores):
          """One line for each (name, points), best first."""
          played = [score for score in scores if score[1] > 0]
          ranked = sorted(played, key=lambda score: (-score[1], score[0]))
          lines = []
          for place, (name, points) in enumerate(ranked[:5], 1):
              star = " *" if points >= 100 else ""
              lines.append(f"{place}. {name[:8]}: {points}{star}")
          return lines
    why: >-
      Both tickets change what is ranked. If each side's `sorted(scores, …)` is kept, the second starts again from
      `scores` and throws the first one's work away.
