title: Two ways to drop blanks
tier: 1
concepts: [same-intent, bug-fix]
path: club/register.py

base: |
  def register(text):
      names = text.split(",")
      return sorted(names)

local:
  branch: main
  message: Leave empty names out of the register
  text: |
    def register(text):
        names = text.split(",")
        names = [name for name in names if name]
        return sorted(names)

remote:
  branch: fix/blank-rows
  message: Skip the empty names
  text: |
    def register(text):
        names = text.split(",")
        names = list(filter(None, names))
        return sorted(names)

checks:
  - name: an empty name in the middle is left out
    for: local
    run: register("Oak,,Elm")
    expect: [Elm, Oak]
  - name: an empty text has no names
    for: remote
    run: register("")
    expect: []

answers:
  - accepted: [local, remote, both-local-first, both-remote-first]
    hint: Is there a name that one line would keep and the other would drop?
    why: >-
      The comprehension from main and the `filter` from fix/blank-rows both keep the names that are
      not empty. Either is enough, and filtering twice does no harm.
