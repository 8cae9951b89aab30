path: src/cache.js
branches: [feature/cache-expiry, fix/stale-entries]

text: |
  export const TTL_SECONDS = 60;

  const store = new Map();

  function lifeLeft(entry, now) {
    const expiry = entry.savedAt + TTL_SECONDS;
    return expiry - now;
  }

  export function put(key, value, savedAt) {
    if (key.startsWith('user:')) return;
    store.set(key, { value, savedAt });
  }

  export function get(key, time) {
    const hit = store.get(key);
    if (!hit) return null;
    return hit.value;
  }

  // Gives the number of entries that remain
  export function sweep(time) {
    for (const [key, item] of store) {
      const stale = lifeLeft(item, time) < 0;
      if (stale) store.delete(key);
    }
    return store.size;
  }

checks:
  - name: a stored value can be read back
    run: put('a', 7, 100); get('a', 101)
    expect: 7
  - name: a miss gives null
    run: get('a', 101)
    expect: null
  - name: a sweep keeps a fresh entry
    run: put('a', 7, 100); sweep(102)
    expect: 1
  - name: a sweep drops an expired entry
    run: put('a', 7, 100); sweep(101 + TTL_SECONDS)
    expect: 0

variables:
  - name: entry
    renames: [record, cached, slot]
    notes: [In seconds, Negative once expired]
  - name: now
    renames: [clock, moment, instant]
    notes: [In seconds, Negative once expired]
  - name: item
    renames: [row, held, kept]
    notes: [Goes through the whole cache, A Map allows deletion in a loop]
  - name: hit
    renames: [found, match, saved]
    notes: [Undefined on a miss, One lookup only]
  - name: time
    renames: [at, when, tick]
    notes: [Gives null on a miss, The caller supplies the clock]

constants:
  - name: TTL_SECONDS
    values: [15, 30, 45, 90, 120, 300]
    notes: [The same for every key, How long a value stays good]

functions:
  - name: lifeLeft
    notes: [In seconds, Negative once expired, Zero at the moment of expiry]

comments:
  - above: const store = new Map();
    notes: [Lives as long as the process, Shared by all requests, Held in memory only]

twins:
  - after: store.set(key, { value, savedAt });
    spellings:
      - if (value === undefined) store.delete(key);
      - |
        if (typeof value === 'undefined') {
          store.delete(key);
        }
    messages: [let undefined clear a key, keep no entry for undefined]
    check:
      name: storing undefined clears the key
      run: put('a', 7, 0); put('a', undefined, 0); sweep(1)
      expect: 0

steps:
  - after: if (!hit) return null;
    first:
      text: if (lifeLeft(hit, time) <= 0) return null;
      message: never serve an expired entry
      check: { name: an expired entry is a miss, run: "put('a', 7, 0); get('a', TTL_SECONDS)", expect: null }
    second:
      text: hit.savedAt = time;
      message: renew an entry when it is read
      check:
        name: a read renews an entry
        run: put('a', 7, 0); get('a', 10); sweep(TTL_SECONDS + 1)
        expect: 1
    together:
      name: a read does not revive an expired entry
      run: put('a', 7, 0); get('a', TTL_SECONDS + 9)
      expect: null
    reason: An entry that has just been renewed always looks fresh, so nothing would ever expire.

fixes:
  - line: const stale = lifeLeft(item, time) < 0;
    partial:
      text: const stale = lifeLeft(item, time) <= 0;
      message: sweep entries with no time left
      check:
        name: a sweep drops an entry as it expires
        run: put('a', 7, 0); sweep(TTL_SECONDS)
        expect: 0
    full:
      text: const stale = lifeLeft(item, time) < 5;
      message: sweep entries with under 5 s left
      check:
        name: a sweep drops an entry with 4 seconds left
        run: put('a', 7, 0); sweep(TTL_SECONDS - 4)
        expect: 0
    notes: [No longer worth keeping, Decides what to drop]

removals:
  - text: if (key.startsWith('user:')) return;
    message: cache user profiles too
    check: { name: a user profile is cached, run: "put('user:1', 7, 0); get('user:1', 1)", expect: 7 }
    notes: [Profiles change too often, These always come from the database]
