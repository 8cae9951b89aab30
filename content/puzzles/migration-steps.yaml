title: Wait your turn
tier: 3
concepts: [async, order-matters, superset]
path: src/migrate.js

base: |
  export async function migrate(db, steps) {
    await db.begin();
    steps.forEach((s) => s(db));
    await db.commit();
  }

  export async function status(db) {
    const version = db.version();
    const tables = db.tableCount();
    return `v${version}, ${tables} tables`;
  }

local:
  branch: main
  message: Run steps one at a time, then clear the cache; await the version
  text: |
    export async function migrate(db, steps) {
      await db.begin();
      for (const s of steps) await s(db);
      await db.commit();
      await db.cache.clear();
    }

    export async function status(db) {
      const version = await db.version();
      const tables = db.tableCount();
      return `v${version}, ${tables} tables`;
    }

remote:
  branch: fix/await-db
  message: Finish steps before commit, then warm the cache; await all of status
  text: |
    export async function migrate(db, steps) {
      await db.begin();
      await Promise.all(steps.map((s) => s(db)));
      await db.commit();
      await db.cache.warm();
    }

    export async function status(db) {
      const version = await db.version();
      const tables = await db.tableCount();
      return `v${version}, ${tables} tables`;
    }

checks:
  - name: each step runs once and ends before the next starts
    for: local
    run: |
      const log = [];
      const db = { begin() {}, commit() {}, cache: { clear() {}, warm() {} } };
      const step = (id) => async () => { log.push('start ' + id); await null; log.push('end ' + id); };
      migrate(db, [step('a'), step('b')]).then(() => log)
    expect: [start a, end a, start b, end b]
  - name: the commit waits for the steps
    for: remote
    run: |
      const log = [];
      const db = { begin() {}, commit() { log.push('commit'); }, cache: { clear() {}, warm() {} } };
      const step = async () => { for (let i = 0; i < 20; i++) await null; log.push('step'); };
      migrate(db, [step]).then(() => log.slice(-2))
    expect: [step, commit]
  - name: no stale entry is left in the cache
    for: local
    run: |
      let entries = ['stale'];
      const cache = { async clear() { entries = []; }, async warm() { entries.push('fresh'); } };
      migrate({ begin() {}, commit() {}, cache }, []).then(() => entries.filter((e) => e === 'stale'))
    expect: []
  - name: the cache ends up warm
    for: remote
    run: |
      let entries = [];
      const later = async () => { for (let i = 0; i < 20; i++) await null; };
      const cache = {
        async clear() { await later(); entries = []; },
        async warm() { await later(); entries = ['fresh']; },
      };
      migrate({ begin() {}, commit() {}, cache }, []).then(() => entries)
    expect: [fresh]
  - name: status shows the version and the number of tables
    for: remote
    run: "status({ version: async () => 7, tableCount: async () => 12 })"
    expect: v7, 12 tables

answers:
  - accepted: [local]
    hint: Both sides wait for the steps. Do both keep them from overlapping?
    why: >-
      The loop from main runs one step at a time and ends before the commit, which is all that
      fix/await-db asked for here. `Promise.all` waits too, but starts every step at once.
  - accepted: [both-local-first]
    hint: What should be in the cache when `migrate` returns?
    why: >-
      Clear out the stale entries as main does, then warm the cache as fix/await-db does. Clearing
      last throws away what was just loaded.
  - accepted: [remote]
    hint: Count the calls that each side awaits.
    why: >-
      fix/await-db awaits the version, as main does, and the table count as well. Without that, the
      status shows `[object Promise]`.
