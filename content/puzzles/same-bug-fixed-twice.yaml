title: Fixed twice, broken again
tier: 4
concepts: [clean-but-broken, bug-fix]
path: src/links.js

base: |
  export function link(path, key, value) {
    return `${path}?${key}=${value}`;
  }

  export function searchLink(query) {
    if (!query) return '/search';
    return link('/search', 'q', query);
  }

local:
  branch: main
  message: link encodes its value, so that no caller has to
  text: |
    export function link(path, key, value) {
      const safe = encodeURIComponent(value);
      return `${path}?${key}=${safe}`;
    }

    export function searchLink(query) {
      if (!query) return '/search';
      return link('/search', 'q', query);
    }

remote:
  branch: fix/search-links
  message: Search links trim the query, and survive an & in it
  text: |
    export function link(path, key, value) {
      return `${path}?${key}=${value}`;
    }

    export function searchLink(query) {
      if (!query) return '/search';
      const q = encodeURIComponent(query.trim());
      return link('/search', 'q', q);
    }

checks:
  - name: link encodes the value that it is given
    for: local
    run: "link('/tags', 'name', 'R&B')"
    expect: "/tags?name=R%26B"
  - name: an & in a search is encoded once
    for: local
    run: "searchLink('Q&A')"
    expect: "/search?q=Q%26A"
  - name: a search is trimmed
    for: remote
    run: "searchLink(' jazz ')"
    expect: "/search?q=jazz"
  - name: an empty search links to the search page
    for: merge
    run: "searchLink('')"
    expect: "/search"

answers:
  - accepted: []
    replaces: |
      const q = encodeURIComponent(query.trim());
      return link('/search', 'q', q);
    solutions:
      - |
        const q = query.trim();
        return link('/search', 'q', q);
      - |
        return link('/search', 'q', query.trim());
    mistakes:
      - loses: local
        text: |
          return `/search?q=${query.trim()}`;
      - loses: remote
        text: |
          return link('/search', 'q', query);
    hint: Follow the query `Q&A` all the way into the link.
    why: >-
      Both branches fixed the same bug, main in `link` and fix/search-links in its caller, so `&` is
      encoded twice and becomes `%2526`. main's fix serves every caller, so drop the caller's
      encoding and keep its `trim`.
