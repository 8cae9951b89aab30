title: A file that main has added too
tier: 5
concepts: [long-rebase, added-twice]
operation: rebase
base:
  track.py: |
    def title(track):
        return track["name"]
local:
  branch: main
  message: Add a helper that shows seconds as minutes
  files:
    durations.py: |
      def as_clock(seconds):
          return f"{seconds // 60}:{seconds % 60:02}"
    track.py: |
      def title(track):
          return track["name"].strip()
remote:
  branch: feature/playlists
  commits:
    - message: Add a helper that sums a playlist
      files:
        durations.py: |
          def total(tracks):
              return sum(track["seconds"] for track in tracks)
    - message: Show a playlist's length
      files:
        playlist.py: |
          from durations import total


          def length(tracks):
              return f"{total(tracks)} s"
    - message: Start each word of a title with a capital
      files:
        track.py: |
          def title(track):
              return track["name"].title()
checks:
  - name: seconds are shown as minutes
    for: local
    file: durations.py
    run: as_clock(65)
    expect: 1:05
  - name: spaces around a title are dropped
    for: local
    file: track.py
    run: 'title({"name": " Blue "})'
    expect: Blue
  - name: a playlist is summed
    for: remote
    file: durations.py
    run: 'total([{"seconds": 5}, {"seconds": 7}])'
    expect: 12
  - name: a playlist shows its length
    for: remote
    commit: 2
    file: playlist.py
    run: 'length([{"seconds": 5}])'
    expect: 5 s
  - name: each word starts with a capital
    for: remote
    commit: 3
    file: track.py
    run: 'title({"name": "blue moon"})'
    expect: Blue Moon
answers:
  - file: durations.py
    accepted: [both-local-first, both-remote-first]
    why: main and this commit each made a file of this name, for a different function. Both stay.
    hint: Do the two files have anything in common but their name?
  - file: track.py
    solutions:
      - |2
            return track["name"].strip().title()
      - |2
            return track["name"].title().strip()
    why: main strips the name, and this commit adds the capitals. One call can follow the other.
    hint: Only one `return` can run.
