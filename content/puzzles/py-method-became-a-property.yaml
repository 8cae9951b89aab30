title: No brackets any more
tier: 4
concepts: [clean-but-broken, decorators]
path: garden/plot.py

base: |
  class Plot:
      def __init__(self, width, length):
          self.width = width
          self.length = length

      def area(self):
          return self.width * self.length

      def fence(self):
          return 2 * (self.width + self.length)

local:
  branch: main
  message: Make area a property
  text: |
    class Plot:
        def __init__(self, width, length):
            self.width = width
            self.length = length

        @property
        def area(self):
            return self.width * self.length

        def fence(self):
            return 2 * (self.width + self.length)

remote:
  branch: feature/seeds
  message: "Add seeds: 30 for each square metre"
  text: |
    class Plot:
        def __init__(self, width, length):
            self.width = width
            self.length = length

        def area(self):
            return self.width * self.length

        def fence(self):
            return 2 * (self.width + self.length)

        def seeds(self):
            return 30 * self.area()

checks:
  - name: area is read without a call
    for: local
    run: Plot(2, 3).area
    expect: 6
  - name: a plot needs 30 seeds a square metre
    for: remote
    run: "[Plot(2, 3).seeds(), Plot(1, 4).seeds()]"
    expect: [180, 120]
  - name: the fence is unchanged
    for: merge
    run: Plot(2, 3).fence()
    expect: 10

answers:
  - accepted: []
    replaces: |
      def seeds(self):
          return 30 * self.area()
    solutions:
      - |
        def seeds(self):
            return 30 * self.area
      - |
        def seeds(self):
            return 30 * self.width * self.length
    mistakes:
      - loses: local
        text: |
          def area(self):
              return self.width * self.length
          def seeds(self):
              return 30 * self.area()
      - loses: remote
        text: |
          def seeds(self):
              return 30 * self.fence()
    hint: "What is `self.area` now: a method, or a number?"
    why: >-
      With main's `@property`, `self.area` is already the number. feature/seeds still calls it,
      which raises a `TypeError`, so the brackets have to go.
