title: The retired flag
tier: 2
concepts: [deliberate-deletion]
path: src/search.js

base: |
  export function searchUrl(query, user) {
    const safe = encodeURIComponent(query);
    if (user.flags.oldSearch) {
      return `/find?q=${query}`;
    }
    return `/search/${user.lang}?q=${safe}`;
  }

local:
  branch: main
  message: Escape the query in old search links too
  text: |
    export function searchUrl(query, user) {
      const safe = encodeURIComponent(query);
      if (user.flags.oldSearch) {
        return `/find?q=${safe}`;
      }
      return `/search/${user.lang}?q=${safe}`;
    }

remote:
  branch: chore/retire-flag
  message: "Remove the oldSearch flag: everyone gets the new search"
  text: |
    export function searchUrl(query, user) {
      const safe = encodeURIComponent(query);
      return `/search/${user.lang}?q=${safe}`;
    }

checks:
  - name: the query is always escaped
    for: local
    run: "searchUrl('R&B', { lang: 'en', flags: { oldSearch: true } }).split('?q=')[1]"
    expect: R%26B
  - name: a user with the old flag gets the new search
    for: remote
    run: "searchUrl('jazz', { lang: 'en', flags: { oldSearch: true } })"
    expect: /search/en?q=jazz
  - name: a user without the flag gets the new search
    for: merge
    run: "searchUrl('jazz', { lang: 'fr', flags: {} })"
    expect: /search/fr?q=jazz

answers:
  - accepted: [remote]
    hint: One side is empty on purpose. Is there anything left for the other side's fix to mend?
    why: >-
      chore/retire-flag removed the old search on purpose, and main only mended a link inside it.
      The link that remains is already escaped, so the deletion loses nothing.
