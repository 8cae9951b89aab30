title: A caller that still waits for None
tier: 5
concepts: [several-files]
base:
  label.py: |
    from plants import interval


    def label(name):
        return f"Water every {interval(name)} days"
  plants.py: |
    DAYS = {"fern": 3, "cactus": 21}


    def interval(name):
        return DAYS.get(name)
local:
  branch: main
  message: Raise KeyError for a plant that we do not know
  files:
    plants.py: |
      DAYS = {"fern": 3, "cactus": 21}


      def interval(name):
          return DAYS[name]
remote:
  branch: feature/planner
  message: Ignore case in names, and plan unknown plants weekly
  files:
    planner.py: |
      from plants import interval


      def next_day(name, today):
          days = interval(name)
          if days is None:
              days = 7
          return today + days
    plants.py: |
      DAYS = {"fern": 3, "cactus": 21}


      def interval(name):
          return DAYS.get(name.lower())
checks:
  - name: an unknown plant is an error
    for: local
    file: plants.py
    run: interval("rose")
    throws: KeyError
  - name: case is ignored
    for: remote
    file: label.py
    run: label("Fern")
    expect: Water every 3 days
  - name: a known plant keeps its interval
    for: remote
    file: planner.py
    run: next_day("Fern", 10)
    expect: 13
  - name: an unknown plant is planned weekly
    for: remote
    file: planner.py
    run: next_day("rose", 10)
    expect: 17
answers:
  - file: plants.py
    solutions:
      - |2
            return DAYS[name.lower()]
      - |2
            name = name.lower()
            return DAYS[name]
    why: The square brackets from main raise the error, and feature/planner lowers the name.
    hint: Each branch changed a different part of the line.
  - edits:
      - file: planner.py
        replaces: |2-
              days = interval(name)
              if days is None:
        text: |2-
              try:
                  days = interval(name)
              except KeyError:
    why: planner.py waits for a `None` that never comes, since main made `interval` raise. It has to catch the error.
    hint: Who relies on what `interval` used to give for an unknown plant?
