title: Two files of settings with one name
tier: 5
concepts: [added-twice, several-files]
base:
  station.py: |
    NAME = "Hilltop weather station"
local:
  branch: main
  message: Upload the readings, which takes a timeout of at least 30 seconds
  files:
    settings.py: |
      TIMEOUT = 30  # seconds
      RETRIES = 3
    upload.py: |
      from settings import RETRIES, TIMEOUT


      def longest_wait():
          return RETRIES * TIMEOUT
remote:
  branch: feature/frost
  message: Warn of frost, and give the sensor at least 5 seconds
  files:
    frost.py: |
      from settings import FROST


      def is_frosty(degrees):
          return degrees <= FROST
    settings.py: |
      FROST = 2  # degrees
      TIMEOUT = 5  # seconds
checks:
  - name: an upload gets three tries of at least 30 seconds
    for: local
    file: upload.py
    run: longest_wait() >= 90
    expect: true
  - name: 2 degrees count as frost
    for: remote
    file: frost.py
    run: "[is_frosty(2), is_frosty(3)]"
    expect: [true, false]
answers:
  - file: settings.py
    accepted: [both-remote-first]
    why: Both files have names that are needed. Python keeps the last `TIMEOUT`, and only the 30 from main is enough for both branches. Typing the file with one `TIMEOUT` is tidier still.
    hint: What happens to a name that is set twice?
