title: The higher floor
tier: 2
concepts: [version-bump, superset]
path: requirements.txt

base: |
  # One line for each package.
  click>=8.1
  flask>=2.0
  requests>=2.31

local:
  branch: main
  message: Need Flask 3.1 or newer, for its limits on forms
  text: |
    # One line for each package.
    click>=8.1
    flask>=3.1
    requests>=2.31

remote:
  branch: feature/api
  message: Need Flask 2.2 or newer, for its JSON settings
  text: |
    # One line for each package.
    click>=8.1
    flask>=2.2
    requests>=2.31

checks:
  - name: no Flask older than 3.1 is allowed
    for: local
    run: "[...file.text.matchAll(/^flask *>= *(\\d+)\\.(\\d+)/gim)].some(([, a, b]) => a * 100 + Number(b) >= 301)"
    expect: true
  - name: no Flask older than 2.2 is allowed
    for: remote
    run: "[...file.text.matchAll(/^flask *>= *(\\d+)\\.(\\d+)/gim)].some(([, a, b]) => a * 100 + Number(b) >= 202)"
    expect: true
  - name: Flask has one line
    for: merge
    run: file.text.match(/^flask\b/gim)?.length
    expect: 1

answers:
  - accepted: [local]
    hint: Each line sets a lowest version. Which one satisfies both branches?
    why: >-
      Every version that main allows is new enough for feature/api too. The lower floor would let in
      a Flask that lacks what main needs, and the file keeps one line for each package.
