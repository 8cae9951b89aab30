# The grading benchmark types its runaway Python into this chunk, which runs when the file loads.
title: Two rates
tier: 2
concepts: [constants]
path: rates.py
base: |
  RATE = 0
local:
  branch: main
  message: Set the rate to one
  text: |
    RATE = 1
remote:
  branch: tidy
  message: Write the rate as a float
  text: |
    RATE = 0.0
checks:
  - name: the rate is one
    for: local
    run: RATE
    expect: 1
answers:
  - accepted: [local, both-remote-first]
    why: The rate from main has to stand last.
