title: The name has changed
tier: 2
concepts: [rename]
path: src/pages.js

base: |
  export function pageCount(items, n) {
    const total = items.length;
    const pages = Math.floor(total / n);
    // An empty list still shows one page.
    return Math.max(pages, 1);
  }

local:
  branch: main
  message: Count a partly filled last page
  text: |
    export function pageCount(items, n) {
      const total = items.length;
      const pages = Math.ceil(total / n);
      // An empty list still shows one page.
      return Math.max(pages, 1);
    }

remote:
  branch: refactor/names
  message: Rename n to perPage; count a partly filled last page
  text: |
    export function pageCount(items, perPage) {
      const total = items.length;
      const pages = Math.ceil(total / perPage);
      // An empty list still shows one page.
      return Math.max(pages, 1);
    }

checks:
  - name: five items, two to a page, need three pages
    for: local
    run: "pageCount([1, 2, 3, 4, 5], 2)"
    expect: 3
  - name: four items, three to a page, need two pages
    for: remote
    run: "pageCount([1, 2, 3, 4], 3)"
    expect: 2
  - name: six items, three to a page, need two pages
    for: merge
    run: "pageCount([1, 2, 3, 4, 5, 6], 3)"
    expect: 2
  - name: an empty list shows one page
    for: merge
    run: "pageCount([], 10)"
    expect: 1

answers:
  - accepted: [remote]
    hint: Look at the first line of the merged file. What is the second parameter called now?
    why: >-
      Both branches made the same fix, but the rename from refactor/names has already merged into
      the first line. The line from main still uses `n`, which no longer exists.
