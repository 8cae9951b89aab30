title: Now it needs a name
tier: 4
concepts: [clean-but-broken, keyword-arguments]
path: hotel/booking.py

base: |
  def cost(nights, breakfast=False):
      rate = 80
      if breakfast:
          rate += 12
      return nights * rate


  def one_night():
      return cost(1)

local:
  branch: main
  message: breakfast must be passed by name
  text: |
    def cost(nights, *, breakfast=False):
        rate = 80
        if breakfast:
            rate += 12
        return nights * rate


    def one_night():
        return cost(1)

remote:
  branch: feature/weekend
  message: "Add a weekend offer: two nights with breakfast"
  text: |
    def cost(nights, breakfast=False):
        rate = 80
        if breakfast:
            rate += 12
        return nights * rate


    def one_night():
        return cost(1)


    def weekend():
        return cost(2, True)

checks:
  - name: breakfast cannot be passed by position
    for: local
    run: cost(1, True)
    throws: TypeError
  - name: breakfast can be passed by name
    for: local
    run: cost(1, breakfast=True)
    expect: 92
  - name: one night costs 80
    for: local
    run: one_night()
    expect: 80
  - name: a weekend is two nights with breakfast
    for: remote
    run: weekend()
    expect: 184

answers:
  - accepted: []
    replaces: |
      def weekend():
          return cost(2, True)
    solutions:
      - |
        def weekend():
            return cost(2, breakfast=True)
      - |
        def weekend():
            return cost(nights=2, breakfast=True)
    mistakes:
      - loses: local
        text: |
          def cost(nights, breakfast=False):
              return nights * (92 if breakfast else 80)
          def weekend():
              return cost(2, True)
      - loses: remote
        text: |
          def weekend():
              return cost(2)
    hint: What does the `*` in a list of parameters demand of each call?
    why: >-
      main made `breakfast` keyword-only, while feature/weekend added a call that passes it by
      position. Git saw no conflict, but that call raises a `TypeError` until it says
      `breakfast=True`.
