title: The retired flag
tier: 2
concepts: [deliberate-deletion]
path: web/search.py

base: |
  from urllib.parse import quote


  def search_url(query, lang, flags):
      safe = quote(query)
      if "old_search" in flags:
          return f"/find?q={query}"
      return f"/search/{lang}?q={safe}"

local:
  branch: main
  message: Escape the query in old search links too
  text: |
    from urllib.parse import quote


    def search_url(query, lang, flags):
        safe = quote(query)
        if "old_search" in flags:
            return f"/find?q={safe}"
        return f"/search/{lang}?q={safe}"

remote:
  branch: chore/retire-flag
  message: "Remove the old_search flag: everyone gets the new search"
  text: |
    from urllib.parse import quote


    def search_url(query, lang, flags):
        safe = quote(query)
        return f"/search/{lang}?q={safe}"

checks:
  - name: the query is always escaped
    for: local
    run: search_url("R&B", "en", ["old_search"]).split("?q=")[1]
    expect: R%26B
  - name: a user with the old flag gets the new search
    for: remote
    run: search_url("jazz", "en", ["old_search"])
    expect: /search/en?q=jazz
  - name: a user without the flag gets the new search
    for: merge
    run: search_url("jazz", "fr", [])
    expect: /search/fr?q=jazz

answers:
  - accepted: [remote]
    hint: One side is empty on purpose. Is there anything left for the other side's fix to mend?
    why: >-
      chore/retire-flag removed the old search on purpose, and main only mended a link inside it.
      The link that remains is already escaped, so the deletion loses nothing.
