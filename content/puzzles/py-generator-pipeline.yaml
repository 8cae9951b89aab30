title: A pipeline of generators
tier: 3
concepts: [order-matters, independent-additions]
path: logs/preview.py

base: |
  from itertools import islice


  def clean(lines):
      return lines


  def preview(source):
      lines = clean(source)
      return list(lines)

local:
  branch: main
  message: Strip the lines; show the first three that are worth showing
  text: |
    from itertools import islice


    def clean(lines):
        lines = (x.strip() for x in lines)
        return lines


    def preview(source):
        lines = clean(source)
        lines = islice(lines, 3)
        return list(lines)

remote:
  branch: feature/quiet
  message: Hide comments, however far they are indented, and DEBUG lines
  text: |
    from itertools import islice


    def clean(lines):
        lines = (x for x in lines if x[:1] != "#")
        return lines


    def preview(source):
        lines = clean(source)
        lines = (x for x in lines if x != "DEBUG")
        return list(lines)

checks:
  - name: lines are stripped
    for: local
    run: preview([" up "])
    expect: [up]
  - name: three lines are shown
    for: local
    run: preview(["a", "b", "c", "d"])
    expect: [a, b, c]
  - name: comments and DEBUG lines are hidden
    for: remote
    run: preview(["# note", "DEBUG", "up"])
    expect: [up]
  - name: an indented comment is hidden
    for: merge
    run: 'preview(["  # note", "up"])'
    expect: [up]
  - name: hidden lines do not use up the three places
    for: merge
    run: preview(["DEBUG", "a", "b", "c", "d"])
    expect: [a, b, c]

answers:
  - accepted: [both-local-first]
    hint: 'Follow the line `"  # note"` through the two steps.'
    why: >-
      The filter from feature/quiet looks at the first character, so main's `strip()` has to come
      before it. Otherwise an indented comment gets through.
  - accepted: [both-remote-first]
    hint: If the first line is `DEBUG`, how many lines does each order show?
    why: >-
      The filter from feature/quiet comes first, so that main's `islice` counts only lines that are
      shown.
