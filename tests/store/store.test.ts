import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { counters } from '@mergerace/server/counters';
import { hashOf } from '@mergerace/server/secrets';
import { openDatabase } from '@mergerace/server/store/database';
import { Journal } from '@mergerace/server/store/journal';
import { MIGRATIONS } from '@mergerace/server/store/migrations/migrations';
import { DatabaseOutage } from '@mergerace/server/store/outage';
import { DATABASE_FILE } from '@mergerace/server/store/sqlite';
import { Store } from '@mergerace/server/store/store';
import { removeOld } from '@mergerace/server/upkeep';
import { InputError } from '@mergerace/shared/input-error';
import { expect, it, onTestFinished, vi } from 'vitest';
import { WORDS } from '../support/logs.ts';
import { onBothDatabases, openForTest } from '../support/postgres.ts';

const DAY_MS = 86_400_000;
const said = (word) => ({ at: 1, word });

async function openJournal(store, code) {
  const journal = await Journal.open(store, code, WORDS, () => []);
  journal.listener = { stored: vi.fn(), failed: vi.fn(), lost: vi.fn() };
  return journal;
}

const codesIn = async (db) =>
  (await db.selectFrom('rooms').select('code').execute()).map(({ code }) => code).sort();

onBothDatabases('the store', (freshDatabase, freshPlace) => {
  it('gives back events in order and to the letter, after it is opened again', async () => {
    const place = await freshPlace();
    const first = new Store(await openForTest(place));
    const code = await first.create('class', { at: 0 });
    const words = ['é😀', "'; --", '\0', '\ud800', 'x'.repeat(300_000), ...'abcdefghij'];
    const journal = await openJournal(first, code);
    for (const word of words) await journal.record(said(word));

    const second = new Store(await openForTest(place));
    expect((await openJournal(second, code)).state).toEqual(words);
    expect(await second.find(code)).toMatchObject({
      kind: 'class',
      owner: null,
      aliveAt: expect.any(Number),
    });
    expect(await second.find('NOSUCH')).toBeUndefined();
  });

  it('gives a room to one of those that claim it at once, and lets only that one release it', async () => {
    const db = await freshDatabase();
    const stores = Array.from({ length: 5 }, () => new Store(db));
    const [store] = stores;
    const room = await store.find(await store.create('table', { at: 0 }));
    const claims = await Promise.all(stores.map((other, index) => other.claim(room, `instance ${index}`)));
    expect(claims.filter(Boolean)).toHaveLength(1);

    const [winner, loser] = [claims.indexOf(true), claims.indexOf(false)];
    await stores[loser].release(room.code, `instance ${loser}`, 5, true);
    await stores[loser].releaseAll(5);
    expect(await stores[loser].stillOwned([room.code])).toEqual(new Set());
    expect(await stores[winner].stillOwned([...Array(2500).fill('OTHER'), room.code])).toEqual(
      new Set([room.code]),
    );
    await stores[winner].releaseAll(7);
    expect(await store.find(room.code)).toMatchObject({ owner: null, instance: null, aliveAt: 7 });
  });

  it("knows a room to have lived until its owner's last beat, and forgets one that closed for good", async () => {
    const store = new Store(await freshDatabase());
    const code = await store.create('table', { at: 0 });
    await store.claim(await store.find(code), 'here');
    const later = Date.now() + 60_000;
    const clock = vi.spyOn(Date, 'now').mockReturnValue(later);
    await store.beat('example.org/p1').finally(() => clock.mockRestore());
    expect((await store.find(code)).aliveAt).toBe(later);
    expect(await store.addressesSince(later)).toEqual(['example.org/p1']);
    expect(await store.addressesSince(later + 1)).toEqual([]);

    await store.release(code, 'here', later, true);
    expect(await store.find(code)).toBeUndefined();
  });

  it('fences out the old owner of a room that another has opened', async () => {
    const db = await freshDatabase();
    const code = await new Store(db).create('table', { at: 0 });
    const old = await openJournal(new Store(db), code);
    await old.record(said('before'));
    const current = await openJournal(new Store(db), code);

    await expect(old.record(said('stale'))).rejects.toMatchObject({ code: 'busy' });
    expect(old.listener.lost).toHaveBeenCalledOnce();
    expect(old.state).toEqual(['before']);
    await current.record(said('after'));
    expect((await openJournal(new Store(db), code)).state).toEqual(['before', 'after']);
  });

  it('shares one commit among rooms, and tells each whether its own row went in', async () => {
    const store = new Store(await freshDatabase());
    const codes = [];
    while (codes.length < 30) codes.push(await store.create('table', { at: 0 }));
    const before = counters.commits;
    const [taken, ...stored] = await Promise.all([
      store.append(codes[0], 0, () => [said('too late')]),
      ...codes.map((code) => store.append(code, 1, () => [said(code)])),
    ]);
    expect(counters.commits - before).toBe(1);
    expect([taken, stored]).toEqual([false, codes.map(() => true)]);
    for (const code of codes) expect(await store.read(code, WORDS)).toEqual({ state: [code], seq: 2 });
  });

  it('puts in one row all that a room records before the commit, and stores it though the room closes', async () => {
    const store = new Store(await freshDatabase());
    const code = await store.create('table', { at: 0 });
    const journal = await openJournal(store, code);
    const recorded = [journal.record(said('first'))];
    await new Promise(process.nextTick);
    recorded.push(journal.record(said('second')));
    const closing = journal.close();
    await expect(journal.record(said('late'))).rejects.toMatchObject({ code: 'busy' });
    await Promise.all([...recorded, closing]);
    expect(await store.read(code, WORDS)).toEqual({ state: ['first', 'second'], seq: 3 });
  });

  it('knows the keys of its rooms', async () => {
    const store = new Store(await freshDatabase());
    const code = await store.create('class', { at: 0, hostHash: hashOf('host') });
    const other = await store.create('table', { at: 0 });
    await store.append(code, 1, () => [{ keyHash: hashOf('learner') }]);
    const knows = (room) => Promise.all(['host', 'learner', '%'].map((key) => store.knows(room, key)));
    expect(await knows(code)).toEqual([true, true, false]);
    expect(await knows(other)).toEqual([false, false, false]);
  });

  it('removes a room with all its events, and no other', async () => {
    const db = await freshDatabase();
    const store = new Store(db);
    const [gone, kept] = [await store.create('class', { at: 0 }), await store.create('class', { at: 0 })];
    await store.append(gone, 1, () => [said('private')]);
    await store.remove(gone);
    expect(await codesIn(db)).toEqual([kept]);
    expect(await db.selectFrom('events').select('room').execute()).toEqual([{ room: kept }]);
  });

  it.each([
    [0, ['recent', 'old', 'homework', 'running', 'just made', 'prepared class', 'opened class']],
    [30, ['recent', 'homework', 'running', 'just made', 'prepared class']],
  ])('keeps, with a retention of %i days: %j', async (days, expected) => {
    const db = await freshDatabase();
    const store = new Store(db);
    const codes = {};
    const make = async (name, kind, age, events) => {
      const code = await store.create(kind, { at: 0 });
      codes[name] = code;
      if (events) await store.append(code, 1, () => events);
      if (name === 'running') await store.claim(await store.find(code), 'here');
      const touched_at = Date.now() - age * DAY_MS;
      await db.updateTable('rooms').set({ touched_at }).where('code', '=', code).execute();
    };
    await make('recent', 'table', 29, [said('seated')]);
    await make('old', 'table', 31, [said('seated')]);
    await make('homework', 'class', 31, [said('joined')]);
    await make('running', 'table', 31, [said('seated')]);
    await make('just made', 'table', 0.9);
    await make('never opened', 'table', 1.1);
    await make('never joined', 'table', 1.1, []);
    await make('prepared class', 'class', 20);
    await make('opened class', 'class', 100, []);
    await make('forgotten class', 'class', 100);
    await store.keepUntil(codes.homework, Date.now() - DAY_MS);
    await store.beat('');

    await removeOld({ store }, days);
    expect(await codesIn(db)).toEqual(expected.map((name) => codes[name]).sort());
  });

  it('is migrated once when several open it at the same moment', async () => {
    const place = await freshPlace();
    // SQLite is for one process.
    const [db] = await Promise.all(Array.from({ length: place.database ? 6 : 1 }, () => openForTest(place)));
    const done = await db.selectFrom('kysely_migration').select('name').orderBy('name').execute();
    expect(done.map(({ name }) => name)).toEqual(Object.keys(MIGRATIONS));
    expect(await db.selectFrom('rooms').select(db.fn.countAll().as('count')).execute()).toEqual([
      { count: 0 },
    ]);
  });

  it('is refused, untouched, when a newer version wrote it', async () => {
    const place = await freshPlace();
    const newer = await openDatabase(place);
    // A version that has done away with a table, which a migration of ours would make again.
    await newer.schema.dropTable('processes').execute();
    await newer.deleteFrom('kysely_migration').execute();
    await newer.insertInto('kysely_migration').values({ name: '999-future', timestamp: '2100' }).execute();
    if (place.data) await newer.destroy();
    else onTestFinished(() => newer.destroy());
    const contents = () =>
      place.data
        ? hashOf(readFileSync(join(place.data, DATABASE_FILE), 'base64'))
        : Promise.all([
            newer.introspection.getTables(),
            newer.selectFrom('kysely_migration').selectAll().execute(),
          ]);

    const before = await contents();
    const error = await openDatabase(place).catch((error) => error);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toMatch(/newer version.*untouched/);
    expect(error.message).not.toContain('password');
    expect(await contents()).toEqual(before);
  });
});

it('acknowledges nothing on a full disk, and goes on once there is room', async () => {
  const db = await openForTest({});
  const store = new Store(db);
  const code = await store.create('table', { at: 0 });
  const journal = await openJournal(store, code);
  const allowPages = (count) =>
    db.executeQuery({ sql: `pragma max_page_count = ${count}`, parameters: [], query: {} });
  const long = 'x'.repeat(100_000);

  await allowPages(1);
  await expect(journal.record(said(long))).rejects.toMatchObject({ code: 'not-stored' });
  await expect(store.create('table', said(long))).rejects.toBeInstanceOf(DatabaseOutage);
  expect(journal.listener.failed.mock.calls).toMatchObject([
    [{ message: expect.stringContaining('full') }, expect.any(Number)],
  ]);
  expect(journal.listener.stored).not.toHaveBeenCalled();
  expect(await codesIn(db)).toEqual([code]);

  await allowPages(100_000);
  await journal.record(said(long));
  expect((await openJournal(store, code)).state).toEqual([long]);
});
