title: Named arguments go last
tier: 2
concepts: [keyword-arguments, order-matters]
path: post/labels.py

base: |
  def join(*parts, sep=" "):
      return sep.join(parts)


  def label(address):
      return join(
          address["street"],
          address["town"],
      )

local:
  branch: main
  message: Print the postcode after the town
  text: |
    def join(*parts, sep=" "):
        return sep.join(parts)


    def label(address):
        return join(
            address["street"],
            address["town"],
            address["postcode"],
        )

remote:
  branch: feature/one-line
  message: Separate the parts of a label with commas
  text: |
    def join(*parts, sep=" "):
        return sep.join(parts)


    def label(address):
        return join(
            address["street"],
            address["town"],
            sep=", ",
        )

checks:
  - name: the label ends with the postcode
    for: local
    run: 'label({"street": "1 Mill Lane", "town": "Leeds", "postcode": "LS1"})[-3:]'
    expect: LS1
  - name: a comma follows the street
    for: remote
    run: 'label({"street": "1 Mill Lane", "town": "Leeds", "postcode": "LS1"})[:18]'
    expect: 1 Mill Lane, Leeds
  - name: the label has every part
    for: merge
    run: 'label({"street": "1 Mill Lane", "town": "Leeds", "postcode": "LS1"})'
    expect: 1 Mill Lane, Leeds, LS1

answers:
  - accepted: [both-local-first]
    hint: One new argument has a name, and the other has none. In which order does Python allow them?
    why: >-
      Both arguments are wanted. A positional argument cannot follow a keyword argument, so main's
      postcode goes above `sep` from feature/one-line.
