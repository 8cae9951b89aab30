title: Two things in the right order
tier: 3
concepts: [order-matters]
path: src/review.ts

base: |
  export function stars(votes: number[], late: boolean) {
    let score = Math.max(...votes);
    return score;
  }

  export function addTag(tags: string[], tag: string) {
    return [...tags, tag];
  }

local:
  branch: main
  message: Stars are always whole; tags are stored in lower case
  text: |
    export function stars(votes: number[], late: boolean) {
      let score = Math.max(...votes);
      score = Math.floor(score);
      return score;
    }

    export function addTag(tags: string[], tag: string) {
      tag = tag.toLowerCase();
      return [...tags, tag];
    }

remote:
  branch: feature/late-reviews
  message: A late review counts half; no tag stands twice
  text: |
    export function stars(votes: number[], late: boolean) {
      let score = Math.max(...votes);
      if (late) score /= 2;
      return score;
    }

    export function addTag(tags: string[], tag: string) {
      tags = tags.filter((old) => old !== tag);
      return [...tags, tag];
    }

checks:
  - name: stars are whole
    for: local
    run: stars([4.5], false)
    expect: 4
  - name: a late review counts half
    for: remote
    run: stars([4], true)
    expect: 2
  - name: half of an odd score is whole too
    for: merge
    run: stars([5], true)
    expect: 2
  - name: a tag is stored in lower case
    for: local
    run: addTag([], 'Tea')
    expect: [tea]
  - name: no tag stands twice
    for: remote
    run: addTag(['tea'], 'tea')
    expect: [tea]
  - name: a capital makes no second tag
    for: merge
    run: addTag(['tea'], 'Tea')
    expect: [tea]

answers:
  - accepted: [both-remote-first]
    hint: Try a late review with five stars in both orders.
    why: >-
      Both lines are wanted. The rounding from main comes last, since halving a whole number can
      bring a fraction back.
  - accepted: [both-local-first]
    hint: Add `Tea` to a list that has `tea`, in both orders.
    why: >-
      Both lines are wanted. main changes `tag`, and that has to happen before feature/late-reviews
      compares it with the old tags.
