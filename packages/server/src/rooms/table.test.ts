import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { readLibrary } from '../packs/library.ts';
import { Plan } from './plan.ts';
import { AWAY_GRACE_MS, HOST_GRACE_MS } from './seats.ts';
import { EMPTY_GRACE_MS, Table } from './table.ts';

const library = readLibrary();
beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function tableOf(nicknames, settings = {}) {
  const sent = [];
  const services = { library, newSeed: () => 'seed', grader: { for: () => undefined } };
  const table = new Table(new Plan(library, { settings }), services, {
    send: (seat, type) => sent.push(`${seat.id} ${type}`),
    flushState() {},
  });
  const join = (nickname, key) => {
    const seat = table.admit({ nickname, key });
    table.welcome(seat);
    return seat;
  };
  const wait = async (ms) => {
    await vi.advanceTimersByTimeAsync(ms);
    table.refresh();
  };
  return { table, sent, join, wait, seats: nicknames.map((nickname) => join(nickname)) };
}

it('keeps a host through a reload, and replaces one who stays away', async () => {
  const { table, seats, wait } = tableOf(['a', 'b']);
  table.leave(seats[0], false);
  await wait(HOST_GRACE_MS - 1);
  expect(table.state.host).toBe('p1');
  await wait(1);
  expect(table.state.host).toBe('p2');
});

it('frees the lobby seat of someone who stays away', async () => {
  const { table, seats, wait } = tableOf(['a', 'b']);
  table.leave(seats[1], false);
  await wait(AWAY_GRACE_MS);
  expect([...table.state.seats.keys()]).toEqual(['p1']);
});

it('tells equal nicknames apart', () => {
  expect(tableOf(['Ada', 'ada', 'Ada']).seats.map(({ nickname }) => nickname)).toEqual([
    'Ada',
    'ada 2',
    'Ada 3',
  ]);
});

it('ends the race when the time is up', async () => {
  const { table, seats, sent, wait } = tableOf(['a'], { seconds: 60 });
  table.handlers.start(seats[0], {});
  await wait(62_999);
  expect(table.state.phase).toBe('racing');
  await wait(1);
  expect([table.state.phase, sent.at(-1)]).toEqual(['lobby', 'p1 review']);
});

it('keeps an untimed race for a lone player who drops out, but not for ever', async () => {
  const { table, seats, join, wait } = tableOf(['a'], { seconds: 0 });
  table.handlers.start(seats[0], {});
  table.leave(seats[0], false);
  await wait(EMPTY_GRACE_MS - 1);
  expect([table.state.phase, table.isDeserted()]).toEqual(['racing', false]);
  expect(join('a', seats[0].key)).toBe(seats[0]);
  table.leave(seats[0], false);
  await wait(EMPTY_GRACE_MS);
  expect(table.isDeserted()).toBe(true);
});

it('does not keep a finished player waiting for one who is gone', async () => {
  const { table, seats, wait } = tableOf(['a', 'b'], { seconds: 0, length: 1, conflictChance: 0 });
  table.handlers.start(seats[0], { force: true });
  await wait(3000);
  table.leave(seats[1], false);
  await table.handlers.move(seats[0], { pr: 0, step: 0, action: 'auto-merge' });
  await table.handlers.move(seats[0], { pr: 0, step: 1, action: 'next' });
  await wait(AWAY_GRACE_MS - 1);
  expect(table.state.phase).toBe('racing');
  await wait(1);
  await wait(0);
  expect(table.state.phase).toBe('lobby');
});
