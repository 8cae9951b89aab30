title: Leap years, worked out twice
tier: 5
concepts: [added-twice, several-files]
base:
  diary.py: |
    TITLE = "Family diary"
local:
  branch: main
  message: Count the days of a year
  files:
    leap.py: |
      def is_leap(year):
          return year % 4 == 0
    year.py: |
      from leap import is_leap


      def days_in(year):
          return 366 if is_leap(year) else 365
remote:
  branch: feature/ancestors
  message: Check birthdays back to 1900, which was no leap year
  files:
    birthday.py: |
      from leap import is_leap


      def last_of_february(year):
          return 29 if is_leap(year) else 28
    leap.py: |
      from calendar import isleap as is_leap
checks:
  - name: 2024 has 366 days
    for: local
    file: year.py
    run: days_in(2024)
    expect: 366
  - name: February 1900 has 28 days
    for: remote
    file: birthday.py
    run: last_of_february(1900)
    expect: 28
answers:
  - file: leap.py
    accepted: [remote, both-local-first]
    why: The version from feature/ancestors is right for every year, so it serves both callers. If both stay, the later one wins.
    hint: Try each version on the year that a message names.
