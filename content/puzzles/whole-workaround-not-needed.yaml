title: A workaround that main has outrun
tier: 5
concepts: [long-rebase]
operation: rebase
base:
  average.js: |
    export function average(stars) {
      const sum = stars.reduce((a, b) => a + b);
      return sum / stars.length;
    }
  card.js: |
    import { average } from './average.js';

    export function card(book) {
      const stars = average(book.stars);
      return `${book.title}: ${stars}`;
    }
local:
  branch: main
  message: Let the average of no stars be 0, and show titles in capitals
  files:
    average.js: |
      export function average(stars) {
        if (stars.length === 0) return 0;
        const sum = stars.reduce((a, b) => a + b, 0);
        return sum / stars.length;
      }
    card.js: |
      import { average } from './average.js';

      export function card(book) {
        const stars = average(book.stars);
        return `${book.title.toUpperCase()}: ${stars}`;
      }
remote:
  branch: feature/cards
  commits:
    - message: Stop the crash on a book with no stars, until main has a fix
      files:
        average.js: |
          export function average(stars) {
            // For now. This gives NaN, but does not throw.
            let sum = 0;
            for (const star of stars) sum += star;
            return sum / stars.length;
          }
    - message: Say on the card that the number is stars
      files:
        card.js: |
          import { average } from './average.js';

          export function card(book) {
            const stars = average(book.stars);
            return `${book.title}: ${stars} stars`;
          }
checks:
  - name: the average of no stars is 0
    for: local
    file: average.js
    run: average([])
    expect: 0
  - name: stars are averaged
    for: remote
    file: average.js
    run: average([3, 5])
    expect: 4
  - name: the title is in capitals
    for: local
    file: card.js
    run: "card({ title: 'Emma', stars: [4] }).startsWith('EMMA: 4')"
    expect: true
  - name: the card ends with "stars"
    for: remote
    commit: 2
    file: card.js
    run: "card({ title: 'Emma', stars: [4] }).endsWith('4 stars')"
    expect: true
answers:
  - file: average.js
    accepted: [local]
    why: The commit was a stopgap until main had a fix, and main has one. Nothing of it is needed, so skipping it is the shortest way.
    hint: Read the commit's message. Is its reason still there?
  - file: card.js
    solutions:
      - |2
          return `${book.title.toUpperCase()}: ${stars} stars`;
      - |2
          const title = book.title.toUpperCase();
          return `${title}: ${stars} stars`;
    why: main put the title in capitals, and this commit adds a word.
    hint: Each changed a different end of the line.
