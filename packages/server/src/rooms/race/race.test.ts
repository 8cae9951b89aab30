import { fold, LOG_FORMAT } from '@mergerace/shared/log/log';
import { RULES } from '@mergerace/shared/match/rules';
import { HOST_GRACE_MS } from '@mergerace/shared/roster/presence';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { systemClock } from '../../clock.ts';
import { Advisor, NO_AGENT } from '../../opponent/advisor.ts';
import { readLibrary } from '../../packs/library.ts';
import { IDLE_MS, loadRoom } from '../host.ts';
import { planRace } from './plan.ts';
import { RACE } from './race.ts';

vi.mock('../../league/results.ts', () => ({
  awaitResult: async () => {},
  recordResult: async () => {},
  ratingChanges: async () => new Map(),
}));

const DAY_MS = 86_400_000;
const library = readLibrary();
beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const wait = (ms) => vi.advanceTimersByTimeAsync(ms);

/** A race room on a log in memory. `reopen` gives the same room as another process would find it. */
async function roomOf(nicknames, settings = {}) {
  const rows = [];
  const add = (events) => rows.push({ format: LOG_FORMAT, body: JSON.stringify(events) });
  const store = {
    clock: systemClock,
    isAway: false,
    read: async (_code, reducer, visit) => ({ state: fold(reducer, rows, visit), seq: 0 }),
    async append(_code, _seq, eventsNow) {
      await null;
      if (store.isAway) throw new Error('the disk is full');
      return add(eventsNow() ?? []) > 0;
    },
  };
  const services = {
    library,
    store,
    clock: systemClock,
    rules: RULES,
    log: { error() {} },
    newSeed: () => 'seed',
    grader: { for: () => undefined, prepare() {}, isCold: () => false },
    advisor: new Advisor(NO_AGENT),
  };
  add([await planRace(services, { settings })]);

  const sent = [];
  const send = (id, type) => sent.push(`${id} ${type}`);
  const sockets = {
    send,
    prepare: (type) => (id) => send(id, type),
    flushState() {},
    dismiss() {},
    close: vi.fn(),
  };
  const reopen = async (aliveAt) => (await loadRoom(RACE, services, 'CODE', aliveAt))(sockets);
  const room = await reopen(0);
  const join = async (key, nickname = key) => {
    const visitor = await room.admit({ role: 'player', nickname, key });
    room.arrive(visitor);
    await wait(0);
    return visitor;
  };
  const seats = [];
  for (const [index, nickname] of nicknames.entries()) seats.push(await join(`key ${index}`, nickname));
  const say = (seat, type, message = {}) => room.activity.receive(seats[seat], type, message);
  return { room, shared: room.activity.shared, say, sent, sockets, store, join, seats, reopen };
}

async function land(say, seat) {
  await say(seat, 'move', { pr: 0, step: 0, action: 'auto-merge' });
  await say(seat, 'move', { pr: 0, step: 1, action: 'next' });
}

it('keeps a host through a reload, has another stand in while they stay away, and gives the role back', async () => {
  const { room, shared, seats, join } = await roomOf(['a', 'b']);
  room.depart(seats[0], false);
  await wait(HOST_GRACE_MS - 1);
  expect(shared.host).toBe('p1');
  await wait(1);
  expect(shared.host).toBe('p2');
  await join('key 0');
  expect(shared.host).toBe('p1');
});

it('passes the role on again when the one who would stand in is away too', async () => {
  const { room, shared, seats } = await roomOf(['a', 'b', 'c']);
  room.depart(seats[0], false);
  await wait(5000);
  room.depart(seats[1], false);
  await wait(HOST_GRACE_MS);
  expect(shared.host).toBe('p3');
});

it('keeps the lobby seat of someone who stays away, until the host frees it', async () => {
  const { room, shared, say, seats } = await roomOf(['a', 'b', 'c']);
  room.depart(seats[1], false);
  await wait(DAY_MS);
  expect([...shared.seats.keys()]).toEqual(['p1', 'p2', 'p3']);
  expect(() => say(0, 'remove', { seat: 'p3' })).toThrow('seat-in-use');
  expect(() => say(2, 'remove', { seat: 'p2' })).toThrow('not-host');
  await say(0, 'remove', { seat: 'p2' });
  expect([...shared.seats.keys()]).toEqual(['p1', 'p3']);
});

it('starts without waiting for someone who is away, and enters them when they come back', async () => {
  const { room, shared, say, seats, join, sent } = await roomOf(['a', 'b']);
  room.depart(seats[1], false);
  await say(0, 'start');
  await wait(10_000);
  expect(shared.seats.get('p2').racing).toBe(false);
  await join('key 1');
  expect([shared.seats.get('p2').racing, sent.at(-1)]).toEqual([true, 'p2 view']);
});

it('tells equal nicknames apart', async () => {
  const { shared } = await roomOf(['Ada', 'ada', 'Ada', 'A\u200bda']);
  expect([...shared.seats.values()].map(({ nickname }) => nickname)).toEqual([
    'Ada',
    'ada 2',
    'Ada 3',
    'A\u200bda 4',
  ]);
});

it('ends the race when the time is up', async () => {
  const { shared, say, sent } = await roomOf(['a'], { seconds: 60 });
  await say(0, 'start');
  await wait(62_999);
  expect(shared.phase).toBe('racing');
  await wait(1);
  expect([shared.phase, ...sent.slice(-2)]).toEqual(['lobby', 'p1 review', 'p1 outcome']);
});

it('takes an untimed race out of memory when its player is away, and has it for them the next day', async () => {
  const { room, say, seats, sockets, reopen } = await roomOf(['a'], { seconds: 0 });
  await say(0, 'start');
  room.depart(seats[0], false);
  await wait(IDLE_MS - 1);
  expect(sockets.close.mock.calls).toEqual([]);
  await wait(1);
  expect(sockets.close.mock.calls).toEqual([[]]);
  await room.stop();
  await wait(DAY_MS);
  const back = await reopen(0);
  expect(await back.admit({ role: 'player', key: 'key 0' })).toEqual(seats[0]);
  expect(back.activity.requests.status('key 0').status).toBe('playing');
});

it('waits until the time is up for a racer who is away, and does not count them as having left', async () => {
  const { room, shared, say, seats } = await roomOf(['a', 'b'], {
    seconds: 300,
    length: 1,
    conflictChance: 0,
  });
  await say(0, 'start', { force: true });
  await wait(3000);
  room.depart(seats[1], false);
  await land(say, 0);
  await wait(299_999);
  expect(shared.phase).toBe('racing');
  await wait(1);
  expect([shared.phase, room.state.entrants[1].left]).toEqual(['lobby', false]);
});

it('does not keep a finished player waiting for one who has left', async () => {
  const { room, shared, say } = await roomOf(['a', 'b'], { seconds: 0, length: 1, conflictChance: 0 });
  await say(0, 'start', { force: true });
  await wait(3000);
  await land(say, 0);
  expect(shared.phase).toBe('racing');
  await say(1, 'leave');
  await wait(0);
  expect([shared.phase, room.state.entrants[1].left]).toEqual(['lobby', true]);
});

it('stops the clock while the database is away, and gives the time back', async () => {
  const { room, shared, say, store } = await roomOf(['a'], { seconds: 60 });
  await say(0, 'start');
  await wait(13_000);
  store.isAway = true;
  const merge = () => say(0, 'move', { pr: 0, step: 0, action: 'auto-merge' });
  await expect(merge()).rejects.toThrow('not-saved');
  await wait(600_000);
  await expect(merge()).rejects.toThrow('not-saved');
  expect([shared.phase, shared.stalled, shared.endsAt - shared.pausedAt]).toEqual(['racing', true, 50_000]);
  store.isAway = false;
  await merge();
  expect([shared.stalled, shared.pausedAt, shared.endsAt - Date.now()]).toEqual([false, 0, 50_000]);
  expect(room.state.match.racers.p1.step).toBe(1);
});

it('comes back from its log with the time that was left, and its AI plays on', async () => {
  const { room, shared, say, reopen } = await roomOf(['a'], {
    seconds: 600,
    conflictChance: 0,
    length: 20,
    opponents: ['junior'],
  });
  await say(0, 'start');
  await wait(23_000);
  await room.stop();
  const [stoppedAt, { landed }] = [Date.now(), shared.seats.get('ai1')];
  await wait(3_600_000);

  const back = await reopen(stoppedAt);
  back.arrive(await back.admit({ role: 'player', key: 'key 0' }));
  const { endsAt, seats } = back.activity.shared;
  expect([endsAt - Date.now(), seats.get('ai1').landed]).toEqual([580_000, landed]);
  await wait(20_000);
  expect(seats.get('ai1').landed).toBeGreaterThan(landed);
});
