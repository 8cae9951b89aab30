title: One comprehension, two changes
tier: 4
concepts: [same-line, superset]
path: club/mailing.py

base: |
  def addresses(members):
      return [m["mail"] for m in members]


  def towns(members):
      names = [m["town"] for m in members]
      for name in names:
          yield name.title()

local:
  branch: main
  message: Mail only active members; list each town once
  text: |
    def addresses(members):
        return [m["mail"] for m in members
                if m["active"]]


    def towns(members):
        names = [m["town"] for m in members]
        for name in set(names):
            yield name.title()

remote:
  branch: fix/addresses
  message: Lower-case the addresses; list each town once, sorted
  text: |
    def addresses(members):
        return [m["mail"].lower() for m in members]


    def towns(members):
        names = [m["town"] for m in members]
        for name in sorted(set(names)):
            yield name.title()

checks:
  - name: a member who has left gets no mail
    for: local
    run: 'addresses([{"mail": "a@example.com", "active": False}, {"mail": "b@example.com", "active": True}])'
    expect: [b@example.com]
  - name: addresses are in lower case
    for: remote
    run: 'addresses([{"mail": "B@Example.com", "active": True}])'
    expect: [b@example.com]
  - name: each town stands once
    for: local
    run: 'list(towns([{"town": "york"}, {"town": "york"}]))'
    expect: [York]
  - name: the towns are sorted
    for: remote
    run: 'list(towns([{"town": name} for name in "york bath leeds ely hull derby wells ripon".split()]))'
    expect: [Bath, Derby, Ely, Hull, Leeds, Ripon, Wells, York]

answers:
  - accepted: []
    solutions:
      - |
        return [m["mail"].lower() for m in members
                if m["active"]]
      - |
        active = [m for m in members if m["active"]]
        return [m["mail"].lower() for m in active]
    mistakes:
      - loses: local
        text: |
          return [m["mail"].lower() for m in members]
      - loses: remote
        text: |
          return [m["mail"] for m in members if m["active"]]
    hint: A comprehension says what to make, and from which items. Which part did each branch change?
    why: >-
      main added a condition, and fix/addresses changed the value that is made. One comprehension
      holds both: `.lower()` at the front and the `if` at the end.
  - accepted: [remote]
    hint: Both lines remove repeats. Does a set keep any order?
    why: >-
      Both branches use a set to remove repeats, and fix/addresses also sorts it. Its line holds
      both changes.
