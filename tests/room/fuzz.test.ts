import { request as httpRequest } from 'node:http';
import { text } from 'node:stream/consumers';
import { counters } from '@mergerace/server/counters';
import { createLog } from '@mergerace/server/log';
import { openDatabase } from '@mergerace/server/store/database';
import { Store } from '@mergerace/server/store/store';
import { PICKS } from '@mergerace/shared/merge/resolution';
import { HOST_MESSAGES, LEARNER_MESSAGES } from '@mergerace/shared/protocol/class-messages';
import { RACE_MESSAGES } from '@mergerace/shared/protocol/messages';
import * as fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { hostClass, rightlyIn } from '../support/class.ts';
import { serveKnownDeals } from '../support/in-process.ts';
import { readLog } from '../support/logs.ts';
import { Player, post, rightResolution } from '../support/player.ts';

const [MESSAGES, FRAMES, REQUESTS] = [8400, 200, 1400];
/** Fewer than a socket may send in a second. */
const BURST = 70;

const logged = [];
const database = await openDatabase({});
const { url, library, dealFor } = await serveKnownDeals({
  database,
  trustProxy: 'loopback',
  log: createLog('warn', { write: (line) => logged.push(line) }),
});

const sample = (arbitrary, numRuns) => fc.sample(arbitrary, { seed: 7, numRuns });
const small = fc.nat(3);
const odd = fc.constantFrom(
  -1,
  0.5,
  2 ** 53,
  Number.NaN,
  '',
  '\0',
  '__proto__',
  'constructor',
  null,
  undefined,
  [],
  {},
);
const junk = fc.oneof(odd, fc.jsonValue({ maxDepth: 2 }), fc.string({ unit: 'binary', maxLength: 30 }));
/** Mostly of the right shape, so that it gets past the schema and arrives out of order. */
const roughly = (fields) =>
  fc.record(
    Object.fromEntries(
      Object.entries(fields).map(([name, arbitrary]) => [name, fc.oneof({ arbitrary, weight: 7 }, junk)]),
    ),
  );

const position = { pr: fc.nat(1), step: small };
const learner = fc.constantFrom('p1', 'p2', 'l1', 'l2', 'l3', 'toString');
const [round, nickname, flag] = [small, fc.string({ unit: 'grapheme', maxLength: 22 }), fc.boolean()];
const resolution = fc.oneof(roughly({ pick: fc.constantFrom(...PICKS) }), roughly({ text: fc.string() }));
const settings = fc.oneof(
  roughly({ length: small }),
  roughly({ tiers: fc.array(small) }),
  roughly({ pack: nickname }),
);
const SHAPES = {
  move: fc.oneof(
    roughly({ ...position, action: fc.constantFrom('auto-merge', 'next', 'hint', 'ask') }),
    roughly({ ...position, action: fc.constant('resolve'), resolution }),
  ),
  settings,
  nickname: roughly({ nickname }),
  ready: roughly({ ready: flag }),
  start: fc.oneof(roughly({ force: flag }), roughly({ round })),
  review: roughly({ round }),
  reopen: roughly({ round }),
  skip: roughly({ round, skipped: flag }),
  pause: roughly({ paused: flag }),
  extend: roughly({ seconds: small, learner }),
  homework: roughly({ deadline: fc.nat(4_000_000_000).map((seconds) => seconds * 1000) }),
  rename: roughly({ learner, nickname }),
  remove: roughly({ learner }),
  'hand-back': roughly({ learner }),
  accept: roughly({ round, pr: small, chunk: small, group: small, accepted: flag }),
  focus: roughly({ round, pr: small }),
  reveal: roughly({ round, pr: small }),
};
// `leave` closes the socket, and the rest of its burst would never be read.
const TYPES = Object.keys({ ...RACE_MESSAGES, ...LEARNER_MESSAGES, ...HOST_MESSAGES }).filter(
  (type) => type !== 'leave',
);
const message = fc.oneof(
  { arbitrary: fc.tuple(fc.constant('move'), SHAPES.move), weight: 6 },
  ...TYPES.map((type) => fc.tuple(fc.constant(type), SHAPES[type] ?? fc.constant({}))),
  { arbitrary: fc.tuple(fc.constantFrom(...TYPES, '__proto__', 'valueOf', '*', 5), junk), weight: 6 },
);

const MOVE_HEADER = [13, 0xa4, ...Buffer.from('move')];
const frame = fc
  .tuple(
    fc.oneof(
      fc.constantFrom([], [13], MOVE_HEADER),
      fc.integer({ min: 9, max: 24 }).map((kind) => [kind]),
    ),
    fc.uint8Array({ maxLength: 40 }),
  )
  .map(([head, rest]) => Uint8Array.of(...head, ...rest));

const requestTo = (codes) => {
  const part = fc.oneof(
    fc.constantFrom(...codes),
    fc.constantFrom('%', '%00', '%E0%A4%A', '..', '__proto__'),
    fc.webSegment(),
  );
  const at = (...templates) =>
    fc.tuple(fc.constantFrom(...templates), part).map(([path, value]) => path.replace(':', () => value));
  const method = fc.constantFrom('GET', 'POST', 'DELETE', 'PUT');
  const anywhere = at(
    ...[
      '/api/rooms/:',
      '/api/rooms/:/seat',
      '/api/rooms/:/reviews/1',
      '/api/classes/:',
      '/api/classes/:/report',
      '/api/classes/:/export.csv',
      '/api/lessons/:',
    ],
    ...['/api/class-options/:/x', '/api/replays/:', '/api/profile', '/api/daily', '/api/quick', '/api/:'],
    ...['/assets/:', '/r/:', '/matchmake/joinById/:'],
  );
  const posted = (path, body) =>
    fc.tuple(fc.constant('POST'), path, fc.oneof({ arbitrary: body, weight: 4 }, junk));
  const role = fc.constantFrom('player', 'host', 'watcher');
  const rounds = fc.array(
    roughly({ title: nickname, length: small, puzzles: fc.array(nickname, { maxLength: 1 }) }),
    { maxLength: 2 },
  );
  return fc.tuple(
    fc.oneof(
      { arbitrary: fc.tuple(method, anywhere, junk), weight: 4 },
      posted(
        at('/api/rooms'),
        fc.oneof(
          roughly({ settings }),
          roughly({ lesson: nickname }),
          roughly({ practice: fc.array(nickname) }),
        ),
      ),
      posted(
        at('/api/rooms/:/seats'),
        fc.oneof(roughly({ nickname, role }), roughly({ seatCode: nickname })),
      ),
      posted(at('/api/classes'), roughly({ title: nickname, rounds })),
      posted(at('/api/submissions'), roughly({ code: part, puzzle: nickname, text: fc.string() })),
    ),
    fc.record({ authorization: fc.string(), 'x-forwarded-for': fc.ipV4(), cut: fc.nat(9) }),
  );
};

/** Not by `fetch`, which would tidy the path. One body in ten is cut short. */
function send([[method, path, body], { cut, ...headers }]) {
  const json = Buffer.from(JSON.stringify(body) ?? '').subarray(0, cut ? undefined : -1);
  Object.assign(headers, { 'content-type': 'application/json', 'content-length': json.length });
  return new Promise((resolve, reject) =>
    httpRequest(url, { method, path, headers }, (response) =>
      text(response).then(() => resolve(response.statusCode)),
    )
      .on('error', reject)
      .end(json),
  );
}

/** Sends on a new socket, and waits until the server has read it all or closed the socket. */
async function visit([code, seatRequest], act) {
  const player = await Player.connect(url, code, seatRequest);
  act(player.room);
  await Promise.race([
    new Promise((resolve) => player.room.ping(resolve)),
    player.until(() => player.closeCode),
  ]);
  if (!player.closeCode) await player.drop();
}

it("10,000 malformed and out-of-order messages and requests leave the server and bystanders' matches as they were", async () => {
  const printed = vi.spyOn(console, 'error');
  const race = { tiers: [3], length: 2, conflictChance: 1, seconds: 0 };
  const { curated } = library.packs[0];
  const puzzles = curated.filter(({ tier }) => tier === 3).map(({ id }) => id);
  const rounds = [{ puzzles: puzzles.slice(0, 2) }, { puzzles: puzzles.slice(2, 4) }];
  const key = (name) => name.padEnd(16, '.');

  const racer = await Player.host(url, { settings: race });
  await Player.join(url, racer.code, 'rival', key('rival'));
  racer.room.send('start', { force: true });
  const taught = await hostClass(url, rounds);
  const pupil = await Player.connect(url, taught.code, { nickname: 'pupil' });
  taught.host.room.send('start', { round: 0 });
  const bystanders = [racer, pupil];
  for (const player of bystanders)
    await (await player.until(() => player.view)).move({ action: 'auto-merge' });
  const ownEvents = ({ code, welcome }) =>
    readLog(new Store(database), code).then(({ events }) =>
      events.filter(({ type, event }) => type === 'played' && (event.racer ?? welcome.seat) === welcome.seat),
    );
  const observe = () => Promise.all(bystanders.map(async (player) => [player.view, await ownEvents(player)]));
  const before = await observe();

  const ownRoom = (await post(url, 'rooms', { settings: race })).code;
  const ownClass = await hostClass(url, rounds);
  await Player.connect(url, ownClass.code, { nickname: 'at their mercy' });
  const seats = [
    [racer.code, { key: key('rival') }],
    [racer.code, { role: 'watcher' }],
    [taught.code, { key: key('classmate') }],
    [taught.code, { role: 'watcher' }],
    [ownRoom, { key: key('own host') }],
    [ownClass.code, { role: 'host', key: ownClass.hostKey }],
  ];

  const received = counters.messages;
  const bursts = await sample(fc.array(message, { minLength: BURST, maxLength: BURST }), MESSAGES / BURST);
  for (const [index, burst] of bursts.entries())
    await visit(seats[index % seats.length], (room) => {
      for (const [type, body] of burst) room.send(type, body);
    });
  expect(counters.messages - received).toBe(MESSAGES);

  for (const [index, bytes] of (await sample(frame, FRAMES)).entries())
    await visit(seats[index % 2 ? 1 : 3], (room) => room.connection.send(bytes));

  const statuses = new Set();
  for (const request of await sample(requestTo([racer.code, taught.code, ownRoom]), REQUESTS))
    statuses.add(await send(request));

  expect([...statuses].filter((status) => status >= 500)).toEqual([]);
  expect([...statuses]).toEqual(expect.arrayContaining([200, 201, 400, 403, 404]));
  expect(Object.keys(counters.refusals)).toEqual(
    expect.arrayContaining(['malformed', 'out-of-turn', 'repeated', 'not-host']),
  );
  expect(logged).toEqual([]);
  expect(printed).not.toHaveBeenCalled();
  expect(await observe()).toEqual(before);

  const deal = dealFor(race);
  await racer.finish(({ pr, current }) => rightResolution(deal[pr], current));
  await pupil.finish(rightlyIn(curated));
  for (const { view, closeCode, refused } of bystanders)
    expect({ stage: view.stage, closeCode, refused }).toEqual({ stage: 'done' });
});
