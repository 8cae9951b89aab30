title: Two lines in the changelog
tier: 2
concepts: [changelog, independent-additions]
path: CHANGELOG.md

base: |
  # Changelog

  ## Unreleased

  - Fix the clock flickering at midnight.

  ## 3.1.0

  - Add a bedtime reminder.

local:
  branch: main
  message: Note the alarm fix in the changelog
  text: |
    # Changelog

    ## Unreleased

    - Fix the clock flickering at midnight.
    - Fix alarms not ringing on Sundays.

    ## 3.1.0

    - Add a bedtime reminder.

remote:
  branch: fix/snooze
  message: Note the snooze fix in the changelog
  text: |
    # Changelog

    ## Unreleased

    - Fix the clock flickering at midnight.
    - Fix snooze lasting an hour.

    ## 3.1.0

    - Add a bedtime reminder.

checks:
  - name: the alarm fix is listed once under Unreleased
    for: local
    run: file.text.split('## 3.1.0')[0].split('\n').filter((line) => /alarm|sunday/i.test(line)).length
    expect: 1
  - name: the snooze fix is listed once under Unreleased
    for: remote
    run: file.text.split('## 3.1.0')[0].split('\n').filter((line) => /snooz/i.test(line)).length
    expect: 1

answers:
  - accepted: [both-local-first, both-remote-first]
    hint: Are these two descriptions of one fix, or two fixes?
    why: >-
      Both fixes will be in the next release, so both belong in the list, in either order.
      Changelogs conflict often because every branch adds its line in the same place.
