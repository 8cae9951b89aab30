title: A stale comment
tier: 1
concepts: [comments, same-intent]
path: src/loans.js

base: |
  // Books are lent for two weeks.
  const LOAN_DAYS = 21;

  export function isOverdue(daysOut) {
    return daysOut > LOAN_DAYS;
  }

  export function daysLeft(daysOut) {
    return Math.max(LOAN_DAYS - daysOut, 0);
  }

local:
  branch: main
  message: Correct the comment about the loan period
  text: |
    // Books are lent for three weeks.
    const LOAN_DAYS = 21;

    export function isOverdue(daysOut) {
      return daysOut > LOAN_DAYS;
    }

    export function daysLeft(daysOut) {
      return Math.max(LOAN_DAYS - daysOut, 0);
    }

remote:
  branch: docs/loans
  message: The comment still described two-week loans
  text: |
    // A book is overdue from day 22.
    const LOAN_DAYS = 21;

    export function isOverdue(daysOut) {
      return daysOut > LOAN_DAYS;
    }

    export function daysLeft(daysOut) {
      return Math.max(LOAN_DAYS - daysOut, 0);
    }

checks:
  - name: a loan lasts three weeks
    for: local
    run: "daysLeft(0)"
    expect: 21
  - name: a book is overdue on day 22, not on day 21
    for: remote
    run: "({ day21: isOverdue(21), day22: isOverdue(22) })"
    expect: { day21: false, day22: true }
  - name: no comment still says two weeks
    for: remote
    run: |
      file.text.match(/two weeks/gi) ?? []
    expect: []

answers:
  - accepted: [local, remote, both-local-first, both-remote-first]
    hint: Compare each new comment with the code below it.
    why: >-
      Only the base's comment was wrong. Both new ones agree with `LOAN_DAYS = 21`, so either or
      both can stay.
