title: The confident machine
tier: 3
concepts: [machine-resolution, independent-additions]
path: src/tags.js

base: |
  export function cleanTag(input) {
    let tag = String(input);
    return tag;
  }

  export function addTag(tags, tag) {
    return [...tags, tag];
  }

local:
  branch: main
  message: Trim tags, and never add an empty one
  text: |
    export function cleanTag(input) {
      let tag = String(input);
      tag = tag.trim();
      return tag;
    }

    export function addTag(tags, tag) {
      if (tag === '') return tags;
      return [...tags, tag];
    }

remote:
  branch: fix/duplicate-tags
  message: Make tags lower case, and never add one twice
  text: |
    export function cleanTag(input) {
      let tag = String(input);
      tag = tag.toLowerCase();
      return tag;
    }

    export function addTag(tags, tag) {
      if (tags.includes(tag)) return tags;
      return [...tags, tag];
    }

checks:
  - name: spaces around a tag are trimmed
    for: local
    run: "cleanTag(' news ')"
    expect: "news"
  - name: tags become lower case
    for: remote
    run: "cleanTag('News')"
    expect: "news"
  - name: a tag is both trimmed and made lower case
    for: merge
    run: "cleanTag(' Big News ')"
    expect: "big news"
  - name: an empty tag is not added
    for: local
    run: "addTag(['news'], '')"
    expect: ["news"]
  - name: a tag is not added twice
    for: remote
    run: "addTag(['news'], 'news')"
    expect: ["news"]
  - name: a new tag is still added
    for: merge
    run: "addTag(['news'], 'sport')"
    expect: ["news", "sport"]

answers:
  - accepted: [both-local-first, both-remote-first]
    proposal: &proposal1 |
      tag = tag.trim().toLowerCase();
    solutions: [*proposal1]
    hint: Follow `' News '` through the code. Does it get what each branch wanted?
    why: >-
      Trimming and lower-casing are both wanted, in either order. The machine's proposal is right:
      it does both in one line.
  - accepted: [both-local-first, both-remote-first]
    proposal: &proposal2 |
      if (tag === '' && tags.includes(tag)) {
        return tags;
      }
    mistakes: [{ loses: remote, text: *proposal2 }]
    hint: Try adding `'news'` to a list that already has it.
    why: >-
      An empty tag and a repeated tag are each reason enough to stop, so both guards stay. The
      machine's proposal is wrong: with `&&` it stops only a tag that is empty and repeated at once.
