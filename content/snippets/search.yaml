path: src/search.js
branches: [feature/search-ranking, fix/missed-matches]

text: |
  export const MAX_RESULTS = 10;

  const NOISE = new Set([
    'a',
    'the',
  ]);

  export function terms(text) {
    const parts = text.split(' ');
    let words = parts.filter(Boolean);
    return words.filter((w) => !NOISE.has(w));
  }

  // One point for each term in the title
  function score(doc, keys) {
    const own = new Set(terms(doc.title));
    return keys.filter((k) => own.has(k)).length;
  }

  export function search(docs, query) {
    const sought = terms(query);
    const rank = (doc) => score(doc, sought);
    return docs
      .filter((doc) => !doc.archived)
      .filter((doc) => rank(doc) > 0)
      .sort((a, b) => rank(b) - rank(a))
      .slice(0, MAX_RESULTS);
  }

checks:
  - name: filler words are left out
    run: terms('the red  kite')
    expect: [red, kite]
  - name: the best match comes first
    run: "search([{ title: 'red fox' }, { title: 'owl' }, { title: 'red kite' }], 'red kite').map((doc) => doc.title)"
    expect: [red kite, red fox]
  - name: the list of results is limited
    run: "search(Array(99).fill({ title: 'owl' }), 'owl').length - MAX_RESULTS"
    expect: 0

variables:
  - name: text
    renames: [phrase, input, source]
    notes: [Used for titles and queries alike, Leaves out filler words]
  - name: keys
    renames: [tags, hints, asked]
    notes: [Higher is better, Zero means no match]
  - name: docs
    renames: [pages, corpus, library]
    notes: [Best matches first, Looks at titles only]

constants:
  - name: MAX_RESULTS
    values: [5, 6, 8, 15, 20, 25]
    notes: [The length of the drop-down, Weaker matches are cut]

comments:
  - above: export function search(docs, query) {
    notes: [Best matches first, Looks at titles only, Leaves the given list as it is]

twins:
  - after: export function search(docs, query) {
    spellings:
      - if (!query) return [];
      - if (query == null) return [];
    messages: [find nothing without a query, survive a missing query]
    check: { name: a missing query finds nothing, run: "search([{ title: 'owl' }], null)", expect: [] }

entries:
  - after: "'a',"
    options:
      - text: "'and',"
        message: treat "and" as filler
        check: { name: the word "and" is left out, run: terms('salt and pepper'), expect: [salt, pepper] }
      - text: "'of',"
        message: treat "of" as filler
        check: { name: the word "of" is left out, run: terms('cup of tea'), expect: [cup, tea] }
      - text: "'for',"
        message: treat "for" as filler
        check: { name: the word "for" is left out, run: terms('room for rent'), expect: [room, rent] }

steps:
  - after: let words = parts.filter(Boolean);
    first:
      text: words = words.map((w) => w.toLowerCase());
      message: ignore case
      check: { name: capitals are folded, run: terms('Red KITE'), expect: [red, kite] }
    second:
      text: words = [...new Set(words)];
      message: count a repeated word once
      check: { name: a repeated word counts once, run: terms('red red kite'), expect: [red, kite] }
    together:
      name: a word repeated in capitals counts once
      run: terms('Red red')
      expect: [red]
    reason: A Set tells "Red" from "red", so folding case afterwards would bring the repeat back.

fixes:
  - line: const parts = text.split(' ');
    partial:
      text: const parts = text.split(/[ \t]/);
      message: split words at tabs
      check: { name: a tab separates words, run: terms('red\tkite'), expect: [red, kite] }
    full:
      text: const parts = text.split(/\s/);
      message: split words at any white space
      check: { name: a line break separates words, run: terms('red\nkite\tnest'), expect: [red, kite, nest] }
    notes: [May hold empty strings, Break it into words]

removals:
  - text: ".filter((doc) => !doc.archived)"
    message: search the archive too
    check:
      name: an archived page is found
      run: "search([{ title: 'owl', archived: true }], 'owl').length"
      expect: 1
    notes: [Old pages would crowd the list, Only what is still in use]
