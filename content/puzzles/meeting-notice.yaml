title: Which room?
tier: 1
concepts: [prose, same-intent]
path: notices/book-club.md

base: |
  # Book club

  The next meeting is on Tuesday at 18:00.

  We meet in the usual room.

  Everyone is welcome.

local:
  branch: main
  message: Say which room the meeting is in
  text: |
    # Book club

    The next meeting is on Tuesday at 18:00.

    We meet in Room 4.

    Everyone is welcome.

remote:
  branch: add-room
  message: Tell new members where to find us
  text: |
    # Book club

    The next meeting is on Tuesday at 18:00.

    Look for the door marked Room 4.

    Everyone is welcome.

checks:
  - name: the notice names the room
    for: local
    run: |
      [...new Set(file.text.toLowerCase().replace(/\bfour\b/g, '4').match(/room \d+/g))]
    expect: [room 4]
  - name: the notice still gives the day and time
    for: remote
    run: file.text.match(/Tuesday|18:00/g)?.slice(0, 2)
    expect: [Tuesday, "18:00"]

answers:
  - accepted: [local, remote, both-local-first, both-remote-first]
    hint: Do the two sentences send people to different places?
    why: >-
      Both branches name Room 4, in different words. Git compares text, not meaning, so it asks you.
      Either sentence will do, and so will both.
