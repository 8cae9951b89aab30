title: The ground has moved
tier: 4
concepts: [rebase, reading-the-base]
path: src/workshop.js
operation: rebase

base: |
  export function workshop(seats) {
    const guests = [];

    function join(email) {
      guests.push(email);
      return 'booked';
    }

    function summary() {
      return `${guests.length} going`;
    }

    return { join, summary };
  }

local:
  branch: main
  message: Keep guests in a Set, so that nobody is counted twice
  text: |
    export function workshop(seats) {
      const guests = new Set();

      function join(email) {
        guests.add(email);
        return 'booked';
      }

      function summary() {
        return `${guests.size} going`;
      }

      return { join, summary };
    }

remote:
  branch: feature/seat-limit
  message: Turn guests away when the seats are taken, and show "2 of 8"
  text: |
    export function workshop(seats) {
      const guests = [];

      function join(email) {
        if (guests.length >= seats) return 'full';
        guests.push(email);
        return 'booked';
      }

      function summary() {
        return `${guests.length} of ${seats} going`;
      }

      return { join, summary };
    }

checks:
  - name: a guest who joins twice counts once
    for: local
    run: |
      const w = workshop(8);
      w.join('a@example.com');
      w.join('a@example.com');
      w.summary().split(' ')[0]
    expect: "1"
  - name: the third guest for two seats is turned away
    for: remote
    run: |
      const w = workshop(2);
      ['a', 'b', 'c'].map((id) => w.join(id + '@example.com'))
    expect: ["booked", "booked", "full"]
  - name: a guest who is turned away is not counted
    for: remote
    run: |
      const w = workshop(1);
      w.join('a@example.com');
      w.join('b@example.com');
      w.summary().split(' ')[0]
    expect: "1"
  - name: the summary shows guests and seats
    for: remote
    run: |
      const w = workshop(8);
      w.join('a@example.com');
      w.join('b@example.com');
      w.summary()
    expect: "2 of 8 going"

answers:
  - accepted: []
    solutions:
      - |
        if (guests.size >= seats) return 'full';
        guests.add(email);
      - |
        const free = seats - guests.size;
        if (free <= 0) return 'full';
        guests.add(email);
    mistakes:
      - loses: local
        text: |
          if (guests.size >= seats) return 'full';
          guests.push(email);
      - loses: remote
        text: |
          if (guests.length >= seats) return 'full';
          guests.add(email);
    hint: Your commit was written for an array. What is `guests` now?
    why: >-
      A rebase asks you to write your commit as if you had started from today's upstream. There
      `guests` is a Set, so your limit needs `size` and the guest goes in with `add`. A Set's
      `length` is undefined, and a limit that reads it never applies.
  - accepted: []
    solutions:
      - |
        return `${guests.size} of ${seats} going`;
      - |
        const taken = guests.size;
        return taken + ' of ' + seats + ' going';
    mistakes:
      - loses: local
        text: |
          const taken = guests.length;
          return `${taken} of ${seats} going`;
      - loses: remote
        text: |
          return `${guests.size} going`;
    hint: One side changed how guests are counted, the other what the text says.
    why: >-
      Your wording stays, with upstream's way of counting. After the rebase, history reads as though
      your commit had always used the Set.
