title: Two new routes
tier: 2
concepts: [independent-additions]
path: src/routes.js

base: |
  const routes = {
    '/': 'Home',
    '/about': 'About',
  };

  export function pageFor(path) {
    return routes[path] ?? 'Not found';
  }

local:
  branch: main
  message: Add the pricing page
  text: |
    const routes = {
      '/': 'Home',
      '/about': 'About',
      '/pricing': 'Pricing',
    };

    export function pageFor(path) {
      return routes[path] ?? 'Not found';
    }

remote:
  branch: feature/help
  message: Add the help page
  text: |
    const routes = {
      '/': 'Home',
      '/about': 'About',
      '/help': 'Help',
    };

    export function pageFor(path) {
      return routes[path] ?? 'Not found';
    }

checks:
  - name: "/pricing opens the pricing page"
    for: local
    run: "pageFor('/pricing')"
    expect: Pricing
  - name: "/help opens the help page"
    for: remote
    run: "pageFor('/help')"
    expect: Help
  - name: an unknown path is not found
    for: merge
    run: "pageFor('/nowhere')"
    expect: Not found

answers:
  - accepted: [both-local-first, both-remote-first]
    hint: Does either new page replace the other?
    why: >-
      The branches added different routes in the same place, so keep both. Routes are looked up by
      path, so their order does not matter.
