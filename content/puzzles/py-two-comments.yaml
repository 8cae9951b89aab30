title: Two comments
tier: 1
concepts: [comments]
path: weather/temperature.py

base: |
  def to_fahrenheit(celsius):
      return celsius * 1.8 + 32


  def is_freezing(celsius):
      return celsius <= 0

local:
  branch: main
  message: Say what to_fahrenheit does
  text: |
    # Converts Celsius to Fahrenheit.
    def to_fahrenheit(celsius):
        return celsius * 1.8 + 32


    def is_freezing(celsius):
        return celsius <= 0

remote:
  branch: docs/temperature
  message: Add an example for to_fahrenheit
  text: |
    # For example, 100 °C gives 212 °F.
    def to_fahrenheit(celsius):
        return celsius * 1.8 + 32


    def is_freezing(celsius):
        return celsius <= 0

checks:
  - name: 0 °C is 32 °F
    for: local
    run: to_fahrenheit(0)
    expect: 32
  - name: 100 °C is 212 °F
    for: remote
    run: to_fahrenheit(100)
    expect: 212
  - name: a comment stands above to_fahrenheit
    for: local
    run: |
      import re
      bool(re.search(r'(#.*|""")\s*def to_fahrenheit\b', file.text))
    expect: true

answers:
  - accepted: [local, remote, both-local-first, both-remote-first]
    hint: Does either side change what the code does?
    why: >-
      Both branches added a comment in the same place, and git cannot choose between them. Both
      comments are true and the code is unchanged, so either one or both will do.
