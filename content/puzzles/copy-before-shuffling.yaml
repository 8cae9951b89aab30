title: Copy it first
tier: 1
concepts: [same-intent]
path: src/deck.js

base: |
  export function shuffle(cards, random) {
    for (let i = cards.length - 1; i > 0; i--) {
      const j = Math.floor(random() * (i + 1));
      const held = cards[i];
      cards[i] = cards[j];
      cards[j] = held;
    }
    return cards;
  }

local:
  branch: main
  message: Shuffling leaves the original deck alone
  text: |
    export function shuffle(cards, random) {
      cards = [...cards];
      for (let i = cards.length - 1; i > 0; i--) {
        const j = Math.floor(random() * (i + 1));
        const held = cards[i];
        cards[i] = cards[j];
        cards[j] = held;
      }
      return cards;
    }

remote:
  branch: fix/shared-deck
  message: Stop shuffle from reordering the caller's cards
  text: |
    export function shuffle(cards, random) {
      cards = cards.slice();
      for (let i = cards.length - 1; i > 0; i--) {
        const j = Math.floor(random() * (i + 1));
        const held = cards[i];
        cards[i] = cards[j];
        cards[j] = held;
      }
      return cards;
    }

checks:
  - name: the original deck keeps its order
    for: local
    run: |
      const deck = ['A', 'K', 'Q'];
      shuffle(deck, () => 0);
      deck
    expect: [A, K, Q]
  - name: the result is shuffled
    for: remote
    run: "shuffle(['A', 'K', 'Q'], () => 0)"
    expect: [K, Q, A]

answers:
  - accepted: [local, remote, both-local-first, both-remote-first]
    hint: What does each new line do to `cards`?
    why: >-
      Spreading an array and calling `slice()` both make a copy. Either protects the caller's deck,
      and a copy of a copy is the same deck again.
