title: The same line, stop after stop
tier: 5
concepts: [long-rebase]
operation: rebase
base:
  fare.js: |
    export function fare(trip) {
      return 250 + trip.km * 100;
    }
  receipt.js: |
    export function receipt(cents) {
      return `${cents} cents`;
    }
local:
  branch: main
  message: Raise the starting fare to 300
  files:
    fare.js: |
      export function fare(trip) {
        return 300 + trip.km * 100;
      }
remote:
  branch: feature/waiting
  commits:
    - message: Round the distance up to whole kilometres
      files:
        fare.js: |
          export function fare(trip) {
            return 250 + Math.ceil(trip.km) * 100;
          }
    - message: Thank the rider on the receipt
      files:
        receipt.js: |
          export function receipt(cents) {
            return `${cents} cents. Thank you!`;
          }
    - message: Charge 30 for each minute of waiting
      files:
        fare.js: |
          export function fare(trip) {
            const wait = trip.waited * 30;
            return 250 + Math.ceil(trip.km) * 100 + wait;
          }
checks:
  - name: the fare starts at 300
    for: local
    file: fare.js
    run: "fare({ km: 0, waited: 0 })"
    expect: 300
  - name: the distance is rounded up
    for: remote
    file: fare.js
    run: "fare({ km: 1.2, waited: 0 }) - fare({ km: 0, waited: 0 })"
    expect: 200
  - name: the receipt says thank you
    for: remote
    commit: 2
    file: receipt.js
    run: receipt(5)
    expect: 5 cents. Thank you!
  - name: waiting costs 30 a minute
    for: remote
    commit: 3
    file: fare.js
    run: "fare({ km: 1, waited: 2 }) - fare({ km: 1, waited: 0 })"
    expect: 60
answers:
  - file: fare.js
    solutions:
      - |2
          return 300 + Math.ceil(trip.km) * 100;
      - |2
          const km = Math.ceil(trip.km);
          return 300 + km * 100;
    why: main raised the starting fare, and this commit rounds the distance. The line needs both.
    hint: Start from main's line, and make this commit's one change in it.
  - file: fare.js
    solutions:
      - |2
          const wait = trip.waited * 30;
          return 300 + Math.ceil(trip.km) * 100 + wait;
      - |2
          const ride = 300 + Math.ceil(trip.km) * 100;
          return ride + trip.waited * 30;
    why: This commit was written when the fare started at 250. It only adds the waiting, so the 300 that you kept earlier stays.
    hint: Compare the commit with the base, to see what it really changes.
