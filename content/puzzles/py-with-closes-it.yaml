title: Closed, whatever happens
tier: 2
concepts: [exceptions, superset]
path: survey/scores.py

base: |
  def read_scores(names, open_file):
      scores = []
      for name in names:
          source = open_file(name)
          scores.append(int(source.read()))
      return scores

local:
  branch: main
  message: Close each file after reading it
  text: |
    def read_scores(names, open_file):
        scores = []
        for name in names:
            source = open_file(name)
            scores.append(int(source.read()))
            source.close()
        return scores

remote:
  branch: fix/open-files
  message: Close each file, even if it holds no number
  text: |
    def read_scores(names, open_file):
        scores = []
        for name in names:
            with open_file(name) as source:
                scores.append(int(source.read()))
        return scores

checks:
  - name: a file is closed after it is read
    for: local
    run: |
      import io
      source = io.StringIO("7")
      read_scores(["a"], lambda name: source)
      source.closed
    expect: true
  - name: a file with no number is closed too
    for: remote
    run: |
      import io
      source = io.StringIO("seven")
      try:
          read_scores(["a"], lambda name: source)
      except ValueError:
          pass
      source.closed
    expect: true
  - name: each file gives one score
    for: merge
    run: |
      import io
      read_scores(["3", "4"], io.StringIO)
    expect: [3, 4]

answers:
  - accepted: [remote]
    hint: What happens to the file in each version when `int()` raises an exception?
    why: >-
      The `with` block from fix/open-files closes the file however the block ends, which covers
      main's aim too. main's `close()` is skipped when `int()` fails, and keeping both reads every
      file twice.
