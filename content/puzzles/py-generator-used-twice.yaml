title: A generator runs once
tier: 4
concepts: [clean-but-broken]
path: school/passes.py

base: |
  def passes(marks):
      return [m for m in marks if m >= 50]


  def pass_total(marks):
      return sum(passes(marks))

local:
  branch: main
  message: passes gives its marks lazily, one at a time
  text: |
    def passes(marks):
        return (m for m in marks if m >= 50)


    def pass_total(marks):
        return sum(passes(marks))

remote:
  branch: feature/range
  message: Add the lowest and highest pass
  text: |
    def passes(marks):
        return [m for m in marks if m >= 50]


    def pass_total(marks):
        return sum(passes(marks))


    def pass_range(marks):
        good = passes(marks)
        return min(good), max(good)

checks:
  - name: passes gives one mark at a time
    for: local
    run: next(passes([40, 60, 70]))
    expect: 60
  - name: the passes are added up
    for: local
    run: pass_total([40, 60, 70])
    expect: 130
  - name: the range is the lowest and the highest pass
    for: remote
    run: pass_range([70, 40, 55, 90])
    expect: [55, 90]

answers:
  - accepted: []
    replaces: |
      def pass_range(marks):
          good = passes(marks)
          return min(good), max(good)
    solutions:
      - |
        def pass_range(marks):
            good = list(passes(marks))
            return min(good), max(good)
      - |
        def pass_range(marks):
            good = sorted(passes(marks))
            return good[0], good[-1]
    mistakes:
      - loses: local
        text: |
          def passes(marks):
              return [m for m in marks if m >= 50]
          def pass_range(marks):
              return min(passes(marks)), max(passes(marks))
      - loses: remote
        text: |
          def pass_range(marks):
              return min(marks), max(marks)
    hint: How many times can you loop over what `passes` now returns?
    why: >-
      main made `passes` return a generator, and feature/range reads the result twice. `min` uses it
      up, so `max` finds nothing and raises a `ValueError`. Put the marks in a list first.
