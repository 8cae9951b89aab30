path: src/http/router.js
branches: [feature/route-matching, fix/stray-404s]

text: |
  const ROUTES = {
    '/': 'home',
    '/about': 'about',
  };

  export function resolve(url) {
    let path = url.toLowerCase();
    return ROUTES[path] ?? 'not-found';
  }

  // Only a read may be served from the cache
  export function isCacheable(request) {
    const verb = request.method;
    if (request.cookie) return false;
    const reads = verb === 'GET';
    return reads && !request.noStore;
  }

  function link(origin, path) {
    const root = origin.replace(/\/$/, '');
    return root + path;
  }

  export function sitemap(site) {
    const paths = Object.keys(ROUTES);
    return paths.map((p) => link(site, p));
  }

checks:
  - name: a known path finds its page
    run: "['/', '/About', '/nope'].map(resolve)"
    expect: [home, about, not-found]
  - name: a GET is cacheable, a POST is not
    run: "['GET', 'POST'].map((method) => isCacheable({ method }))"
    expect: [true, false]
  - name: no-store turns the cache off
    run: "isCacheable({ method: 'GET', noStore: true })"
    expect: false
  - name: the sitemap has full addresses
    run: sitemap('https://a.test/').includes('https://a.test/about')
    expect: true

variables:
  - name: verb
    renames: [kind, how, action]
    notes: [As the client sent it, The HTTP method]
  - name: origin
    renames: [host, prefix, base]
    notes: [Avoids a double slash, Gives a full address]
  - name: request
    renames: [req, call, incoming]
    notes: [Asked before the page is built, The client can opt out]
  - name: site
    renames: [domain, baseUrl, website]
    notes: [For search engines, Lists every page]

functions:
  - name: link
    notes: [Avoids a double slash, Gives a full address]

comments:
  - above: export function sitemap(site) {
    notes: [For search engines, One address for each route, Lists every page]

twins:
  - after: export function resolve(url) {
    spellings:
      - if (!url) return 'home';
      - if (url === '') return 'home';
      - url ||= '/';
    messages: [send an empty path home, stop the 404 on a bare domain]
    check: { name: an empty path is the home page, run: resolve(''), expect: home }

entries:
  - after: "'/': 'home',"
    options:
      - text: "'/pricing': 'pricing',"
        message: add the pricing page
        check: { name: the pricing page is found, run: resolve('/pricing'), expect: pricing }
      - text: "'/jobs': 'careers',"
        message: add the careers page
        check: { name: the careers page is found, run: resolve('/jobs'), expect: careers }
      - text: "'/help': 'support',"
        message: add the support page
        check: { name: the support page is found, run: resolve('/help'), expect: support }

steps:
  - after: let path = url.toLowerCase();
    first:
      text: "[path] = path.split('?');"
      message: ignore the query string
      check: { name: a query string is ignored, run: "resolve('/about?ref=ad')", expect: about }
    second:
      text: path = path.replace(/(.)\/$/, '$1');
      message: ignore a slash ending the path
      check: { name: a closing slash is ignored, run: resolve('/about/'), expect: about }
    together:
      name: a slash before the query is ignored
      run: resolve('/about/?ref=ad')
      expect: about
    reason: In /about/?ref=ad the slash is at the end only once the query string is gone.

fixes:
  - line: const reads = verb === 'GET';
    partial:
      text: const reads = /^get$/i.test(verb);
      message: accept a method in lower case
      check: { name: a lower-case get is cacheable, run: "isCacheable({ method: 'get' })", expect: true }
    full:
      text: const reads = /^(get|head)$/i.test(verb);
      message: cache HEAD requests too
      check: { name: a HEAD is cacheable, run: "isCacheable({ method: 'HEAD' })", expect: true }
    notes: [Changes nothing on the server, Safe to repeat]

removals:
  - text: if (request.cookie) return false;
    message: cache in spite of cookies
    check:
      name: a request with a cookie is cacheable
      run: "isCacheable({ method: 'GET', cookie: 'theme=dark' })"
      expect: true
    notes: [It may be a personal page, The visitor may be signed in]
