path: src/api/paging.js
branches: [feature/paged-lists, fix/page-bounds]

text: |
  export const PAGE_SIZE = 20;

  function pageCount(total, size) {
    const whole = Math.floor(total / size);
    return total % size ? whole + 1 : whole;
  }

  // Pages are numbered from one
  export function paginate(rows, query) {
    const end = pageCount(rows.length, PAGE_SIZE);
    let page = Number(query.page ?? 1);
    const start = (page - 1) * PAGE_SIZE;
    return {
      items: rows.slice(start, start + PAGE_SIZE),
      current: page,
      last: end,
    };
  }

  export function previousLink(path, number) {
    if (number === 1) {
      return null;
    }
    if (number > 50) return `${path}?page=50`;
    return `${path}?page=${number - 1}`;
  }

checks:
  - name: a part-filled page counts as a page
    run: paginate(Array(PAGE_SIZE * 2 + 1).fill(0), {}).last
    expect: 3
  - name: the second page starts where the first ends
    run: "paginate([...Array(200).keys()], { page: '2' }).items[0] - PAGE_SIZE"
    expect: 0
  - name: a page is filled to the page size
    run: paginate(Array(200).fill(0), {}).items.length - PAGE_SIZE
    expect: 0
  - name: the first page has no link back
    run: previousLink('/posts', 1)
    expect: null
  - name: a later page links to the one before
    run: "[2, 3].map((n) => previousLink('/posts', n))"
    expect: ["/posts?page=1", "/posts?page=2"]

variables:
  - name: total
    renames: [count, length, amount]
    notes: [Rounds up, Zero for an empty list]
  - name: number
    renames: [shown, index, at]
    notes: [The target of the back arrow, Null when there is no way back]
  - name: query
    renames: [params, search, options]
    notes: [Cuts one page out of a list, Leaves the list as it is]

constants:
  - name: PAGE_SIZE
    values: [10, 12, 15, 25, 30, 50]
    notes: [Rows in one response, The same for every list]

functions:
  - name: pageCount
    notes: [Rounds up, Zero for an empty list, A part-filled page counts]

comments:
  - above: const start = (page - 1) * PAGE_SIZE;
    notes: [Index of the first row shown, Skip the earlier pages, An offset into the whole list]

twins:
  - after: export function paginate(rows, query) {
    spellings:
      - rows ??= [];
      - if (!rows) rows = [];
      - rows = rows || [];
    messages: [treat a missing list as empty, survive a null result set]
    check: { name: a missing list has no items, run: "paginate(null, {}).items", expect: [] }

steps:
  - after: let page = Number(query.page ?? 1);
    first:
      text: page = Math.min(page, end);
      message: stop at the last page
      check:
        name: a page past the end gives the last
        run: "paginate([4, 5], { page: '9' }).current"
        expect: 1
    second:
      text: if (page < 1) page = 1;
      message: never be on a page below 1
      check: { name: page 0 gives the first page, run: "paginate([4, 5], { page: '0' }).current", expect: 1 }
    together:
      name: an empty list is on page 1
      run: "paginate([], { page: '3' }).current"
      expect: 1
    reason: An empty list has 0 pages, so stopping at the last page can itself give page 0.

fixes:
  - line: if (number === 1) {
    partial:
      text: if (number === 1 || number === 0) {
      message: give page 0 no link back
      check: { name: page 0 has no link back, run: "previousLink('/posts', 0)", expect: null }
    full:
      text: if (number <= 1) {
      message: never link to a negative page
      check:
        name: a negative page has no link back
        run: "[0, -4].map((n) => previousLink('/posts', n))"
        expect: [null, null]
    notes: [Nothing comes before the start, The arrow is hidden here]

removals:
  - text: if (number > 50) return `${path}?page=50`;
    message: link between deep pages too
    check: { name: page 80 links to page 79, run: "previousLink('/posts', 80)", expect: "/posts?page=79" }
    notes: [Deep offsets are slow, Keeps crawlers out of the archive]
