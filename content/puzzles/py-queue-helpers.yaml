title: Two aims, four helpers
tier: 3
concepts: [null-check, superset, order-matters]
path: player/tracks.py

base: |
  def last_track(queue):
      track = queue.pop()
      return track or "silence"


  def backwards(queue):
      tracks = queue
      tracks.reverse()
      return tracks


  def by_title(queue):
      queue.sort()
      return queue


  def play_next(queue, track):
      queue.insert(0, track)
      return queue

local:
  branch: main
  message: Queue helpers no longer change the list they are given
  text: |
    def last_track(queue):
        track = queue[-1] if queue else None
        return track or "silence"


    def backwards(queue):
        tracks = list(queue)
        tracks.reverse()
        return tracks


    def by_title(queue):
        queue = queue.copy()
        queue.sort()
        return queue


    def play_next(queue, track):
        if queue is not None:
            queue = queue.copy()
        queue.insert(0, track)
        return queue

remote:
  branch: fix/no-queue
  message: Queue helpers treat None as an empty list
  text: |
    def last_track(queue):
        track = queue.pop() if queue else None
        return track or "silence"


    def backwards(queue):
        tracks = list(queue or [])
        tracks.reverse()
        return tracks


    def by_title(queue):
        queue = queue or []
        queue.sort()
        return queue


    def play_next(queue, track):
        queue = queue or []
        queue.insert(0, track)
        return queue

checks:
  - name: last_track leaves the list alone
    for: local
    run: |
      queue = ["a", "b"]
      {"result": last_track(queue), "queue": queue}
    expect: { result: b, queue: [a, b] }
  - name: the last track of None is silence
    for: remote
    run: last_track(None)
    expect: silence
  - name: backwards leaves the list alone
    for: local
    run: |
      queue = ["a", "b"]
      {"result": backwards(queue), "queue": queue}
    expect: { result: [b, a], queue: [a, b] }
  - name: None played backwards is empty
    for: remote
    run: backwards(None)
    expect: []
  - name: by_title leaves the list alone
    for: local
    run: |
      queue = ["b", "a"]
      {"result": by_title(queue), "queue": queue}
    expect: { result: [a, b], queue: [b, a] }
  - name: None sorted by title is empty
    for: remote
    run: by_title(None)
    expect: []
  - name: play_next leaves the list alone
    for: local
    run: |
      queue = ["a"]
      {"result": play_next(queue, "b"), "queue": queue}
    expect: { result: [b, a], queue: [a] }
  - name: play_next starts a queue from None
    for: remote
    run: play_next(None, "a")
    expect: [a]

answers:
  - accepted: [local]
    hint: Both lines survive `None`. Do both leave a real list as it was?
    why: >-
      `queue[-1]` from main only reads, and its `if` handles `None` too. fix/no-queue still calls
      `pop()`, which removes the track.
  - accepted: [remote]
    hint: Does either line happen to meet both aims?
    why: >-
      The line from fix/no-queue handles `None` and also makes the copy that main wanted. main's
      `list(queue)` raises a `TypeError` on `None`.
  - accepted: [both-remote-first]
    hint: Each line meets one aim. Does `None` have a `copy` method?
    why: >-
      Both lines are needed, with the default from fix/no-queue first. The `queue.copy()` from main
      fails on `None`.
  - accepted: [both-local-first, both-remote-first]
    hint: Look closely at how this copy is made. Does it mind `None`?
    why: >-
      Both changes are needed, but here main tests for `None` before it copies. The default from
      fix/no-queue works before or after it.
