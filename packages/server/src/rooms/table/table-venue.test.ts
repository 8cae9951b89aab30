import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Advisor, NO_AGENT } from '../../opponent/advisor.ts';
import { readLibrary } from '../../packs/library.ts';
import { AWAY_GRACE_MS, EMPTY_GRACE_MS, HOST_GRACE_MS } from './attendance.ts';
import { planTable } from './plan.ts';
import { loadTable } from './table-venue.ts';

vi.mock('../../league/settlement.ts', () => ({ settle: async () => new Map() }));

const library = readLibrary();
beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const wait = (ms) => vi.advanceTimersByTimeAsync(ms);

/** A table on a log in memory. `reopen` gives the same table as another process would find it. */
async function tableOf(nicknames, settings = {}) {
  const events = [];
  const store = {
    read: async () => ({ events, seq: 0 }),
    lastCall: async () => {},
    append: async (_code, _seq, added) => events.push(...added) > 0,
  };
  const services = {
    library,
    store,
    newSeed: () => 'seed',
    grader: { for: () => undefined },
    advisor: new Advisor(NO_AGENT),
  };
  events.push(await planTable(services, { settings }));

  const sent = [];
  const send = (id, type) => sent.push(`${id} ${type}`);
  const wire = { send, prepare: (type) => (id) => send(id, type), flushState() {}, close: vi.fn() };
  const reopen = async (aliveAt) => (await loadTable(services, 'CODE', aliveAt))(wire);
  const table = await reopen(0);
  const join = async (key, nickname = key) => {
    const visitor = await table.admit({ role: 'player', nickname, key });
    table.arrive(visitor);
    return visitor;
  };
  const seats = [];
  for (const [index, nickname] of nicknames.entries()) seats.push(await join(`key ${index}`, nickname));
  return { table, sent, wire, join, seats, reopen };
}

it('keeps a host through a reload, and replaces one who stays away', async () => {
  const { table, seats } = await tableOf(['a', 'b']);
  table.leave(seats[0], false);
  await wait(HOST_GRACE_MS - 1);
  expect(table.state.host).toBe('p1');
  await wait(1);
  expect(table.state.host).toBe('p2');
});

it('frees the lobby seat of someone who stays away', async () => {
  const { table, seats } = await tableOf(['a', 'b']);
  table.leave(seats[1], false);
  await wait(AWAY_GRACE_MS);
  expect([...table.state.seats.keys()]).toEqual(['p1']);
});

it('tells equal nicknames apart', async () => {
  const { table } = await tableOf(['Ada', 'ada', 'Ada', 'A\u200bda']);
  expect([...table.state.seats.values()].map(({ nickname }) => nickname)).toEqual([
    'Ada',
    'ada 2',
    'Ada 3',
    'A\u200bda 4',
  ]);
});

it('ends the race when the time is up', async () => {
  const { table, seats, sent } = await tableOf(['a'], { seconds: 60 });
  await table.receive(seats[0], 'start', {});
  await wait(62_999);
  expect(table.state.phase).toBe('racing');
  await wait(1);
  expect([table.state.phase, ...sent.slice(-2)]).toEqual(['lobby', 'p1 review', 'p1 outcome']);
});

it('keeps an untimed race for a lone player who drops out, but not for ever', async () => {
  const { table, seats, join, wire } = await tableOf(['a'], { seconds: 0 });
  await table.receive(seats[0], 'start', {});
  table.leave(seats[0], false);
  await wait(EMPTY_GRACE_MS - 1);
  expect([table.state.phase, wire.close.mock.calls]).toEqual(['racing', []]);
  expect(await join('key 0')).toEqual(seats[0]);
  table.leave(seats[0], false);
  await wait(EMPTY_GRACE_MS);
  expect(wire.close.mock.calls).toEqual([[{ forGood: true }]]);
});

it('does not keep a finished player waiting for one who is gone', async () => {
  const { table, seats } = await tableOf(['a', 'b'], { seconds: 0, length: 1, conflictChance: 0 });
  await table.receive(seats[0], 'start', { force: true });
  await wait(3000);
  table.leave(seats[1], false);
  await table.receive(seats[0], 'move', { pr: 0, step: 0, action: 'auto-merge' });
  await table.receive(seats[0], 'move', { pr: 0, step: 1, action: 'next' });
  await wait(AWAY_GRACE_MS - 1);
  expect(table.state.phase).toBe('racing');
  await wait(1);
  expect(table.state.phase).toBe('lobby');
});

it('comes back from its log with the time that was left, and its AI plays on', async () => {
  const { table, seats, reopen } = await tableOf(['a'], {
    seconds: 600,
    conflictChance: 0,
    length: 20,
    opponents: ['junior'],
  });
  await table.receive(seats[0], 'start', {});
  await wait(23_000);
  await table.stop();
  const [stoppedAt, { landed }] = [Date.now(), table.state.seats.get('ai1')];
  await wait(3_600_000);

  const back = await reopen(stoppedAt);
  back.arrive(await back.admit({ role: 'player', key: 'key 0', knownOnly: true }));
  expect([back.state.endsAt - Date.now(), back.state.seats.get('ai1').landed]).toEqual([580_000, landed]);
  await wait(20_000);
  expect(back.state.seats.get('ai1').landed).toBeGreaterThan(landed);
});
