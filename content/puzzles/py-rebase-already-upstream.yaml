title: Already upstream
tier: 2
concepts: [rebase, duplicates]
path: weather/stats.py
operation: rebase

base: |
  def mean(temps):
      return sum(temps) / len(temps)


  def latest(temps):
      return temps[-1]

local:
  branch: main
  message: Add highest (squashed from feature/highest, with a fix from review)
  text: |
    def mean(temps):
        return sum(temps) / len(temps)


    def highest(temps):
        return max(temps)


    def latest(temps):
        return temps[-1]

remote:
  branch: feature/highest
  message: Add highest, for the largest reading
  text: |
    def mean(temps):
        return sum(temps) / len(temps)


    def highest(temps):
        top = 0
        for temp in temps:
            top = max(top, temp)
        return top


    def latest(temps):
        return temps[-1]

checks:
  - name: highest finds the warmest reading
    for: remote
    run: highest([3, 11, 7])
    expect: 11
  - name: highest works when every reading is below zero
    for: local
    run: highest([-8, -2, -5])
    expect: -2
  - name: highest is defined only once
    for: merge
    run: |
      import re
      len(re.findall(r"(?m)^def +highest\b", file.text)) <= 1
    expect: true
  - name: the mean is unchanged
    for: merge
    run: mean([2, 4])
    expect: 3

answers:
  - accepted: [local]
    hint: The file needs one `highest`. Try each version on a freezing day.
    why: >-
      Upstream already has your work, squashed and corrected for temperatures below zero, so git
      does not recognise it as your commit. Keep upstream, which a rebase calls "ours". Your commit
      then has nothing left to add, and `git rebase --skip` would do the same.
