path: src/api/throttle.js
branches: [feature/rate-limits, fix/burst-traffic]

text: |
  export const BURST = 10;

  // Requests a second, by plan
  const REFILL = {
    free: 1,
    team: 5,
  };

  function earned(bucket, now) {
    const rate = REFILL[bucket.plan];
    return (now - bucket.at) * rate;
  }

  export function take(state, time) {
    const sum = state.left + earned(state, time);
    let left = Math.min(sum, BURST);
    if (left < 1) return null;
    left -= 1;
    return { ...state, left, at: time };
  }

  export function isExempt(request) {
    const url = request.path;
    if (request.agent === 'crawler') return true;
    const probe = url === '/health';
    return probe || request.internal === true;
  }

checks:
  - name: tokens come back with time
    run: "take({ plan: 'team', left: 0, at: 10 }, 11).left"
    expect: 4
  - name: a bucket holds no more than one burst
    run: "BURST - take({ plan: 'team', left: 0, at: 0 }, 900).left"
    expect: 1
  - name: an empty bucket refuses
    run: "take({ plan: 'free', left: 0, at: 10 }, 10)"
    expect: null
  - name: the health probe is exempt, the API is not
    run: "['/health', '/orders'].map((path) => isExempt({ path }))"
    expect: [true, false]

variables:
  - name: url
    renames: [route, target, where]
    notes: [Without the host, As the client sent it]
  - name: now
    renames: [clock, moment, second]
    notes: [Tokens gained since the last call, Times are in seconds]

constants:
  - name: BURST
    values: [5, 6, 8, 15, 20, 50]
    notes: [The size of a full bucket, The same on every plan]

functions:
  - name: earned
    notes: [Tokens gained since the last call, Times are in seconds]

comments:
  - above: export function take(state, time) {
    notes: [Null means too many requests, Gives the bucket after one request, Leaves the old bucket as it is]

twins:
  - after: export function isExempt(request) {
    spellings:
      - if (request.method === 'OPTIONS') return true;
      - |
        if (request.method === 'OPTIONS') {
          return true;
        }
    messages: [exempt preflight requests, stop counting OPTIONS calls]
    check:
      name: a preflight request is exempt
      run: "isExempt({ method: 'OPTIONS', path: '/orders' })"
      expect: true

entries:
  - after: "free: 1,"
    options:
      - text: "hobby: 2,"
        message: add the hobby plan
        check:
          name: the hobby plan earns 2 a second
          run: "take({ plan: 'hobby', left: 0, at: 0 }, 2).left"
          expect: 3
      - text: "school: 3,"
        message: add the school plan
        check:
          name: the school plan earns 3 a second
          run: "take({ plan: 'school', left: 0, at: 0 }, 1).left"
          expect: 2
      - text: "pro: 4,"
        message: add the pro plan
        check:
          name: the pro plan earns 4 a second
          run: "take({ plan: 'pro', left: 0, at: 0 }, 1).left"
          expect: 3

steps:
  - after: let left = Math.min(sum, BURST);
    first:
      text: if (state.banned) return null;
      message: refuse every banned client
      check:
        name: a banned client is refused
        run: "take({ plan: 'free', left: 3, at: 0, banned: true }, 0)"
        expect: null
    second:
      text: if (state.unmetered) return state;
      message: let partners skip the meter
      check:
        name: an unmetered client spends nothing
        run: "take({ plan: 'free', left: 0, at: 0, unmetered: true }, 0)?.left"
        expect: 0
    together:
      name: a banned partner is refused
      run: "take({ plan: 'free', left: 3, at: 0, unmetered: true, banned: true }, 0)"
      expect: null
    reason: The ban covers every client, and an unmetered one would return before the ban was looked at.

fixes:
  - line: const probe = url === '/health';
    partial:
      text: const probe = /^\/health\/?$/.test(url);
      message: exempt /health/ with its slash
      check: { name: a closing slash is still exempt, run: "isExempt({ path: '/health/' })", expect: true }
    full:
      text: const probe = /^\/health\b/.test(url);
      message: exempt all paths under /health
      check: { name: a path under /health is exempt, run: "isExempt({ path: '/health/db' })", expect: true }
    notes: [The load balancer calls this, Polled every few seconds]

removals:
  - text: if (request.agent === 'crawler') return true;
    message: throttle crawlers too
    check:
      name: a crawler is not exempt
      run: "isExempt({ path: '/orders', agent: 'crawler' })"
      expect: false
    notes: [Keeps us in the search index, Trusts the agent header]
