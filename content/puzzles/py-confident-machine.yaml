title: The confident machine
tier: 3
concepts: [machine-resolution, independent-additions]
path: blog/tags.py

base: |
  def clean_tag(value):
      tag = str(value)
      return tag


  def add_tag(tags, tag):
      return tags + [tag]

local:
  branch: main
  message: Strip spaces from tags, and never add an empty one
  text: |
    def clean_tag(value):
        tag = str(value)
        tag = tag.strip()
        return tag


    def add_tag(tags, tag):
        if tag == "":
            return tags
        return tags + [tag]

remote:
  branch: fix/duplicate-tags
  message: Make tags lower case, and never add one twice
  text: |
    def clean_tag(value):
        tag = str(value)
        tag = tag.lower()
        return tag


    def add_tag(tags, tag):
        if tag in tags:
            return tags
        return tags + [tag]

checks:
  - name: spaces around a tag are stripped
    for: local
    run: clean_tag(" news ")
    expect: news
  - name: tags become lower case
    for: remote
    run: clean_tag("News")
    expect: news
  - name: a tag is both stripped and made lower case
    for: merge
    run: clean_tag(" Big News ")
    expect: big news
  - name: an empty tag is not added
    for: local
    run: add_tag(["news"], "")
    expect: [news]
  - name: a tag is not added twice
    for: remote
    run: add_tag(["news"], "news")
    expect: [news]
  - name: a new tag is still added
    for: merge
    run: add_tag(["news"], "sport")
    expect: [news, sport]

answers:
  - accepted: [both-local-first, both-remote-first]
    proposal: &proposal1 |
      tag = tag.strip().lower()
    solutions:
      - *proposal1
    hint: Follow `" News "` through the code. Does it get what each branch wanted?
    why: >-
      Stripping and lower-casing are both wanted, in either order. The machine's proposal is right:
      it does both in one line.
  - accepted: [both-local-first, both-remote-first]
    proposal: &proposal2 |
      if tag == "" and tag in tags:
          return tags
    mistakes:
      - loses: remote
        text: *proposal2
    hint: Try adding `"news"` to a list that already has it.
    why: >-
      An empty tag and a repeated tag are each reason enough to stop, so both guards stay. The
      machine's proposal is wrong: with `and` it stops only a tag that is empty and repeated at
      once.
