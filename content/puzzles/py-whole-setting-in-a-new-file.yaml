title: A setting that moved on
tier: 5
concepts: [deleted-file, several-files]
base:
  machine.py: |
    from zones import FARES


    def price(zone):
        return FARES[zone]
  prices.py: |
    DAY_PASS = 900
    BICYCLE = 150
    DOG = 100
  zones.py: |
    FARES = {"A": 200, "B": 300}
local:
  branch: main
  message: Keep every price in prices.py
  files:
    machine.py: |
      from prices import FARES


      def price(zone):
          return FARES[zone]
    prices.py: |
      DAY_PASS = 900
      BICYCLE = 150
      DOG = 100
      FARES = {"A": 200, "B": 300}
    zones.py: null
remote:
  branch: feature/airport
  message: Sell tickets to zone C, for the airport
  files:
    zones.py: |
      FARES = {"A": 200, "B": 300, "C": 450}
checks:
  - name: prices.py has the fares
    for: local
    file: prices.py
    run: FARES["A"]
    expect: 200
  - name: the machine sells zone C
    for: remote
    file: machine.py
    run: price("C")
    expect: 450
answers:
  - file: zones.py
    edits:
      - file: prices.py
        replaces: 'FARES = {"A": 200, "B": 300}'
        text: 'FARES = {"A": 200, "B": 300, "C": 450}'
    why: main moved the fares to prices.py, and the machine reads them there. The new zone has to follow them.
    hint: Which file does machine.py take `FARES` from?
