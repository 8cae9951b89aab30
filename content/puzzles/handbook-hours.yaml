title: Opening hours
tier: 2
concepts: [prose, superset]
path: handbook/office.md

base: |
  # The office

  ## Opening hours

  The office is opne from 9:00 to 17:00.

  It is closed at weekends.

local:
  branch: main
  message: Correct the spelling of "open"
  text: |
    # The office

    ## Opening hours

    The office is open from 9:00 to 17:00.

    It is closed at weekends.

remote:
  branch: new-hours
  message: The office now closes at 18:00
  text: |
    # The office

    ## Opening hours

    We are open from 9:00 to 18:00.

    It is closed at weekends.

checks:
  - name: the word "open" is not misspelt
    for: local
    run: file.text.match(/opne/gi) ?? []
    expect: []
  - name: the page gives one set of hours, 9:00 to 18:00
    for: remote
    run: |
      (file.text.match(/\d+([:.]\d\d)?( ?[ap]\.?m\b)?/gi) ?? []).map((time) => {
        const hour = parseInt(time, 10) + (parseInt(time, 10) < 8 ? 12 : 0);
        return hour + ':' + (time.match(/[:.](\d\d)/)?.[1] ?? '00');
      })
    expect: ["9:00", "18:00"]

answers:
  - accepted: [remote]
    hint: Does one of the two sentences already do what both branches wanted?
    why: >-
      The sentence from new-hours has the new closing time and also spells "open" correctly, so
      nothing from main is lost. Keeping both would give readers two closing times.
