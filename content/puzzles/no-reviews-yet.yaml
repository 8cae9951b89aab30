title: No reviews yet
tier: 1
concepts: [same-intent, bug-fix]
path: src/rating.js

base: |
  export function rating(reviews) {
    let stars = 0;
    for (const review of reviews) {
      stars += review.stars;
    }
    return stars / reviews.length;
  }

local:
  branch: main
  message: A product with no reviews has no rating
  text: |
    export function rating(reviews) {
      if (reviews.length === 0) return null;
      let stars = 0;
      for (const review of reviews) {
        stars += review.stars;
      }
      return stars / reviews.length;
    }

remote:
  branch: fix/nan-stars
  message: Give null, not NaN, before the first review
  text: |
    export function rating(reviews) {
      if (!reviews.length) return null;
      let stars = 0;
      for (const review of reviews) {
        stars += review.stars;
      }
      return stars / reviews.length;
    }

checks:
  - name: no reviews give a rating of null
    for: local
    run: "String(rating([]))"
    expect: "null"
  - name: the rating is the mean of the stars
    for: remote
    run: "rating([{ stars: 4 }, { stars: 5 }])"
    expect: 4.5

answers:
  - accepted: [local, remote, both-local-first, both-remote-first]
    hint: Is there a list for which the two conditions disagree?
    why: >-
      Both branches wrote the same early return in different words. One is enough, and a second does
      no harm.
