title: Two new routes
tier: 2
concepts: [independent-additions]
path: web/routes.py

base: |
  ROUTES = {
      "/": "Home",
      "/about": "About",
  }


  def page_for(path):
      return ROUTES.get(path, "Not found")

local:
  branch: main
  message: Add the pricing page
  text: |
    ROUTES = {
        "/": "Home",
        "/about": "About",
        "/pricing": "Pricing",
    }


    def page_for(path):
        return ROUTES.get(path, "Not found")

remote:
  branch: feature/help
  message: Add the help page
  text: |
    ROUTES = {
        "/": "Home",
        "/about": "About",
        "/help": "Help",
    }


    def page_for(path):
        return ROUTES.get(path, "Not found")

checks:
  - name: /pricing opens the pricing page
    for: local
    run: page_for("/pricing")
    expect: Pricing
  - name: /help opens the help page
    for: remote
    run: page_for("/help")
    expect: Help
  - name: an unknown path is not found
    for: merge
    run: page_for("/nowhere")
    expect: Not found

answers:
  - accepted: [both-local-first, both-remote-first]
    hint: Does either new page replace the other?
    why: >-
      The branches added different routes in the same place, so keep both. Routes are looked up by
      path, so their order does not matter.
