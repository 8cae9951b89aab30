title: Guards do not always go first
tier: 3
concepts: [null-check, order-matters]
path: src/catalog.js

base: |
  export function lookUp(catalog, isbn) {
    const book = catalog.books[isbn];

    let { tags } = book;
    return {
      title: book.title,
      tags,
    };
  }

local:
  branch: main
  message: Cope with unknown ISBNs and with books that have no tags
  text: |
    export function lookUp(catalog, isbn) {
      const book = catalog.books[isbn];
      if (!book) return null;

      let { tags } = book;
      tags ??= [];
      return {
        title: book.title,
        tags,
      };
    }

remote:
  branch: feature/search-stats
  message: Count every lookup, found or not; lower-case the tags
  text: |
    export function lookUp(catalog, isbn) {
      const book = catalog.books[isbn];
      catalog.lookups += 1;

      let { tags } = book;
      tags = tags.map((tag) => tag.toLowerCase());
      return {
        title: book.title,
        tags,
      };
    }

checks:
  - name: an unknown ISBN gives null
    for: local
    run: "String(lookUp({ books: {}, lookups: 0 }, '404'))"
    expect: "null"
  - name: a book without tags gets an empty list
    for: local
    run: "lookUp({ books: { 1: { title: 'Atlas' } }, lookups: 0 }, '1').tags"
    expect: []
  - name: a lookup that finds a book is counted
    for: remote
    run: |
      const catalog = { books: { 1: { title: 'Atlas', tags: [] } }, lookups: 0 };
      lookUp(catalog, '1');
      catalog.lookups
    expect: 1
  - name: tags are in lower case
    for: remote
    run: "lookUp({ books: { 1: { title: 'Atlas', tags: ['Maps', 'TRAVEL'] } }, lookups: 0 }, '1').tags"
    expect: [maps, travel]
  - name: a lookup that finds nothing is counted
    for: merge
    run: |
      const catalog = { books: {}, lookups: 0 };
      lookUp(catalog, '404');
      catalog.lookups
    expect: 1

answers:
  - accepted: [both-remote-first]
    hint: Does the counting line need `book`? Which lookups should it see?
    why: >-
      feature/search-stats counts every lookup, so it must count before the guard from main returns
      early. That is safe, because counting never touches `book`.
  - accepted: [both-local-first]
    hint: Follow a book that has no tags through both lines.
    why: >-
      The default from main has to come first. feature/search-stats calls `tags.map`, which throws
      while `tags` is undefined.
