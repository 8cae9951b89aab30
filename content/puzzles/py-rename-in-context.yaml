title: The name has changed
tier: 2
concepts: [rename]
path: blog/pages.py

base: |
  import math


  def page_count(items, n):
      total = len(items)
      pages = math.floor(total / n)
      # An empty list still shows one page.
      return max(pages, 1)

local:
  branch: main
  message: Count a partly filled last page
  text: |
    import math


    def page_count(items, n):
        total = len(items)
        pages = math.ceil(total / n)
        # An empty list still shows one page.
        return max(pages, 1)

remote:
  branch: refactor/names
  message: Rename n to per_page; count a partly filled last page
  text: |
    import math


    def page_count(items, per_page):
        total = len(items)
        pages = math.ceil(total / per_page)
        # An empty list still shows one page.
        return max(pages, 1)

checks:
  - name: five items, two to a page, need three pages
    for: local
    run: page_count([1, 2, 3, 4, 5], 2)
    expect: 3
  - name: four items, three to a page, need two pages
    for: remote
    run: page_count([1, 2, 3, 4], per_page=3)
    expect: 2
  - name: six items, three to a page, need two pages
    for: merge
    run: page_count([1, 2, 3, 4, 5, 6], 3)
    expect: 2
  - name: an empty list shows one page
    for: merge
    run: page_count([], 10)
    expect: 1

answers:
  - accepted: [remote]
    hint: Look at the `def` line of the merged file. What is the second parameter called now?
    why: >-
      Both branches made the same fix, but the rename from refactor/names has already merged into
      the `def` line. The line from main still uses `n`, which no longer exists.
