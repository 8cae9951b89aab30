title: The summer fair
tier: 3
concepts: [prose, delete-vs-modify, order-matters]
path: events/summer-fair.md

base: |
  # Summer fair

  Join us on the village grene.

  ## Programme, in time order

  - 11:00 Stalls open
  - 16:00 Raffle

  ## All day

  - Face painting, 1 token
  - Pony rides, 2 tokens
  - Tea and cake, 2 tokens

local:
  branch: main
  message: Move the fair to the school field; add the dog show; pony rides cost 3
  text: |
    # Summer fair

    Join us on the school field this year.

    ## Programme, in time order

    - 11:00 Stalls open
    - 14:30 Dog show
    - 16:00 Raffle

    ## All day

    - Face painting, 1 token
    - Pony rides, 3 tokens
    - Tea and cake, 2 tokens

remote:
  branch: programme-updates
  message: Fix the spelling of "green"; add the band; pony rides are cancelled
  text: |
    # Summer fair

    Join us on the village green.

    ## Programme, in time order

    - 11:00 Stalls open
    - 13:00 Brass band
    - 16:00 Raffle

    ## All day

    - Face painting, 1 token
    - Tea and cake, 2 tokens

checks:
  - name: the one place given is the school field
    for: local
    run: |
      [...new Set(file.text.toLowerCase().replace(/(not|instead of) (on )?the village green/, '').match(/school field|green/g))]
    expect: [school field]
  - name: the word "green" is not misspelt
    for: remote
    run: file.text.match(/grene/gi) ?? []
    expect: []
  - name: the dog show is at 14:30
    for: local
    run: file.text.match(/.*dog show.*/i)?.[0].match(/\d\d:\d\d/)?.[0]
    expect: "14:30"
  - name: the band plays at 13:00
    for: remote
    run: file.text.match(/.*band.*/i)?.[0].match(/\d\d:\d\d/)?.[0]
    expect: "13:00"
  - name: the programme is in time order
    for: merge
    run: file.text.match(/\d\d:\d\d/g)
    expect: ["11:00", "13:00", "14:30", "16:00"]
  - name: pony rides are not on offer
    for: remote
    run: (file.text.match(/.*pon(y|ies).*/gi) ?? []).filter((line) => !/cancel|\bno\b/i.test(line))
    expect: []

answers:
  - accepted: [local]
    hint: Where will the fair be? Is the misspelt word still needed?
    why: >-
      main moved the fair, and its sentence no longer has the word that programme-updates corrected.
      Keeping both would send visitors to two places.
  - accepted: [both-remote-first]
    hint: Read the heading above the list.
    why: >-
      Both events are happening, and the programme is in time order. The band from programme-updates
      plays before main's dog show.
  - accepted: [remote]
    hint: One branch changed the price. Why is the line missing from the other?
    why: >-
      programme-updates removed the pony rides because they are cancelled. main's new price no
      longer matters, and keeping it would advertise rides that nobody can take.
