path: music/playlist.py
branches: [feature/shuffle, fix/track-list]

text: |
  MAX_TRACKS = 50

  PRESETS = {
      "flat": 0,
  }


  def volume(level, preset, player):
      loudness = level + PRESETS[preset]
      return loudness


  def add(queue, track):
      songs = list(queue)
      if track not in songs:
          songs.append(track)
      return songs[-MAX_TRACKS:]


  def duration(lengths):
      seconds = sum(lengths)
      minutes, rest = divmod(seconds, 60)
      return f"{minutes}:{rest:02}"


  def caption(artist, title):
      text = f"{artist} - {title}"
      if len(text) > 20:
          text = text[:20]
      return text

checks:
  - name: a flat preset changes nothing
    run: volume(40, "flat", {})
    expect: 40
  - name: a track is queued once
    run: add(add(["a"], "b"), "b")
    expect: [a, b]
  - name: the queue is limited
    run: len(add(range(500), "x")) - MAX_TRACKS
    expect: 0
  - name: lengths are added up
    run: duration([60, 65])
    expect: 2:05
  - name: a caption names the artist
    run: caption("Bach", "Air")
    expect: Bach - Air

variables:
  - name: track
    renames: [song, tune, chosen]
    notes: [Gives a new list, The oldest drop out first]
  - name: songs
    renames: [updated, result, upcoming]
    notes: ["A copy, to keep the original", In the order of play]
  - name: artist
    renames: [performer, band, singer]
    notes: [Shown while it plays, One line of text]

constants:
  - name: MAX_TRACKS
    values: [20, 25, 30, 75, 100, 200]
    notes: [Keeps the queue readable, For one queue]

comments:
  - above: "def volume(level, preset, player):"
    notes: [Sent to the speaker, On a scale of 0 to 100, Worked out for each track]

twins:
  - after: "def duration(lengths):"
    spellings:
      - lengths = [n for n in lengths if n]
      - lengths = list(filter(None, lengths))
    messages: [skip tracks of unknown length, survive a track with no length]
    check:
      name: an unknown length is skipped
      run: duration([60, None])
      expect: 1:00

entries:
  - after: '"flat": 0,'
    options:
      - text: '"party": 15,'
        message: add a party preset
        check:
          name: party adds 15
          run: volume(40, "party", {})
          expect: 55
      - text: '"night": -20,'
        message: add a night preset
        check:
          name: night takes off 20
          run: volume(40, "night", {})
          expect: 20
      - text: '"speech": 5,'
        message: add a speech preset
        check:
          name: speech adds 5
          run: volume(40, "speech", {})
          expect: 45

steps:
  - after: loudness = level + PRESETS[preset]
    first:
      text: loudness += player.get("boost", 0)
      message: boost quiet recordings
      check:
        name: a boost is added
        run: 'volume(40, "flat", {"boost": 6})'
        expect: 46
    second:
      text: |
        if player.get("muted"):
            loudness = 0
      message: be silent when muted
      check:
        name: muted is silent
        run: 'volume(40, "flat", {"muted": True})'
        expect: 0
    together:
      name: a boosted track is silent when muted
      run: 'volume(40, "flat", {"muted": True, "boost": 6})'
      expect: 0
    reason: Muted means silent, so nothing may be added after the volume is set to zero.

fixes:
  - line: "if track not in songs:"
    partial:
      text: "if track not in songs + [None]:"
      message: never queue None
      check:
        name: None is not queued
        run: add(["a"], None)
        expect: [a]
    full:
      text: "if track and track not in songs:"
      message: never queue an empty name
      check:
        name: nothing empty is queued
        run: add(add(["a"], None), "")
        expect: [a]
    notes: [No song plays twice, New songs go last]

removals:
  - text: |
      if len(text) > 20:
          text = text[:20]
    message: show long captions in full
    check:
      name: a long caption is whole
      run: caption("Mendelssohn", "Spring Song")
      expect: Mendelssohn - Spring Song
    notes: [The display is narrow, Cuts in the middle of a word]
