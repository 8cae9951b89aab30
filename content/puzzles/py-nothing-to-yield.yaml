title: Not even a heading
tier: 2
concepts: [order-matters, independent-additions]
path: reports/absences.py

base: |
  def report(absent):
      for name in sorted(absent):
          yield f"- {name}"
      yield f"{len(absent)} in all"

local:
  branch: main
  message: Yield no lines at all when nobody is absent
  text: |
    def report(absent):
        if not absent:
            return
        for name in sorted(absent):
            yield f"- {name}"
        yield f"{len(absent)} in all"

remote:
  branch: feature/heading
  message: Put a heading above the names
  text: |
    def report(absent):
        yield "Absent today"
        for name in sorted(absent):
            yield f"- {name}"
        yield f"{len(absent)} in all"

checks:
  - name: an empty report has no lines
    for: local
    run: list(report([]))
    expect: []
  - name: the heading stands above the names
    for: remote
    run: list(report(["B", "A"]))
    expect: [Absent today, "- A", "- B", 2 in all]

answers:
  - accepted: [both-local-first]
    hint: Can a generator take back a line that it has yielded?
    why: >-
      Both changes are wanted, with main's early `return` first. If the heading from feature/heading
      is yielded before it, an empty report still has one line.
