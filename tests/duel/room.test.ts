import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { AWAY_MS } from '@mergerace/server/rooms/duel/runner';
import { DUEL_RULES } from '@mergerace/shared/duel/rules';
import { unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { PUSH, REJECTED } from '../../packages/client/src/screens/duel/git-words.ts';
import {
  builtInDuel,
  duelMove,
  pushBoth,
  reaching,
  skipUntil,
  startDuel,
  ticketOn,
} from '../support/duel.ts';
import { git, inTemporaryFolder } from '../support/git.ts';
import { serveKnownDeals } from '../support/in-process.ts';
import { get, Player, post } from '../support/player.ts';

const server = await serveKnownDeals();
const { url, clock } = server;
const pizza = builtInDuel('pizza-order');
const scores = builtInDuel('py-high-scores');
const [{ base, tickets, merged }] = pizza.rounds;
const [delivery, deal] = tickets.map(({ changes }) => changes[0]);

const pointsOf = ({ duel }) =>
  Object.fromEntries(duel.lookBacks.at(-1).sides[0].points.map((earned) => [earned.for, earned.points]));
const failing = ({ checks }) => checks.flatMap(({ name, failure }) => (failure ? name : []));
const allAt = (players, phase, round) => Promise.all(players.map((player) => reaching(player, phase, round)));

async function download({ code, welcome, duel }) {
  const response = await fetch(`${url}/api/rooms/${code}/duels/${duel.match}/repository.zip`, {
    headers: { authorization: `Bearer ${welcome.key}` },
  });
  return unzipSync(new Uint8Array(await response.arrayBuffer()));
}

/** Unpacks a download, and gives `work` a way to run real git in it. */
function inRepository(files, work) {
  inTemporaryFolder((folder) => {
    for (const [name, bytes] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), bytes);
    }
    const repository = join(folder, Object.keys(files)[0].split('/')[0]);
    const run = (...args) => git(repository, ...args);
    expect(run('fsck', '--strict')).toMatchObject({ status: 0, stdout: '', stderr: '' });
    expect(run('status', '--porcelain', '--branch').stdout).toBe('## main\n');
    work(run, repository);
  });
}

describe('a push', () => {
  it("needs the ticket's checks and the base's, and counts once however often it is sent", async () => {
    const [first, second] = await startDuel(server, pizza);
    const { run, push } = await duelMove(first, 'push', delivery.replace('large: 10', 'large: 11'));
    expect([push, failing(run.verdict)]).toEqual([null, pizza.rounds[0].checks.map(({ name }) => name)]);
    expect((await duelMove(first, 'run', 'for (;;);')).run.verdict.fault.kind).toBe('time');

    const { match, step } = first.duel;
    await duelMove(first, 'push', delivery);
    const again = { match, step, action: 'push', text: delivery };
    expect((await first.refusalOf('duel', again)).reason).toBe('step-answered');
    expect((await first.refusalOf('duel', { ...again, step: step + 1 })).reason).toBe('wrong-phase');
    expect((await second.refusalOf('duel', { ...again, step: 0, action: 'commit' })).reason).toBe(
      'wrong-phase',
    );
    expect((await second.refusalOf('duel', { ...again, text: 'x'.repeat(8001) })).code).toBe('too-large');
    expect(JSON.stringify(second.duel)).not.toMatch(/total < 15|total \+= 3|large: 11|orderTotal\(\[/);
  });
});

describe('a merge', () => {
  const early = (line) => base.replace('  let total = 0;', `${line}\n$&`);

  it('that git makes by itself and that passes pays both players', async () => {
    const players = await startDuel(server, pizza);
    const guarded = base.replace('let total = 0;', 'let total = sizes.length >= 3 ? -5 : 0;');
    await pushBoth(players, [delivery.replace('total < 15', 'total < 15 && sizes.length < 3'), guarded]);
    expect(players.map(({ duel }) => duel.over)).toEqual([true, true]);
    expect(players.map(pointsOf)).toMatchObject([{ 'clean-merge': 125 }, { 'clean-merge': 125 }]);
    inRepository(await download(players[0]), (run) =>
      expect(run('rev-list', '--merges', '--count', 'main').stdout).toBe('1\n'),
    );
  });

  it('that is clean but broken goes to FIXING, at no cost', async () => {
    const players = await startDuel(server, pizza);
    await pushBoth(players, [
      delivery,
      early('  const off = 5;').replace('total = 0', 'total = sizes.length > 2 ? -off : 0'),
    ]);
    expect(players[0].duel.players.map(({ standing }) => standing)).toEqual(['fixing', 'fixing']);
    expect(failing(players[0].duel.merge.verdict)).toEqual([tickets[1].checks[2].name]);
    await duelMove(players[0], 'commit', merged);
    await duelMove(players[1], 'give-up');
    await allAt(players, 'look-back');
    expect(pointsOf(players[0])).toMatchObject({ merge: 100, 'first-merge': 50 });
    expect(pointsOf(players[1])).toEqual({ change: 100, 'small-change': 50 });
  });

  it('is lost on points by one who reformats the file, even if only they can finish it', async () => {
    const players = await startDuel(server, pizza);
    await pushBoth(players, [delivery.replace(/^ +/gm, '$&$&').replace('const PRICES', 'var PRICES'), deal]);
    expect((await duelMove(players[1], 'commit', `<<<<<<< HEAD\n${merged}`)).merge.verdict.fault.kind).toBe(
      'markers',
    );
    await duelMove(players[0], 'commit', merged);
    await duelMove(players[1], 'give-up');
    await allAt(players, 'look-back');
    const [saboteur, partner] = players[0].duel.players;
    expect(saboteur.score).toBeLessThan(partner.score);
    expect(pointsOf(players[0])['extra-lines']).toBe(-pointsOf(players[1])['partner-extra-lines']);
  });
});

describe('nobody waits for long', () => {
  it('since the clock pushes, pulls and ends the merge for a player who is waited for', async () => {
    const players = await startDuel(server, pizza);
    const [quick, slow] = players;
    clock.skip(10 * DUEL_RULES.writeMs);
    await duelMove(slow, 'run', tickets[1].changes[1]);
    expect(slow.duel.deadlines).toEqual([0, 0]);
    await duelMove(quick, 'push', delivery);
    await skipUntil(clock, allAt(players, 'merge'));
    expect(slow.duel.push).toMatchObject({ text: tickets[1].changes[1], by: 'clock', isModel: false });
    await duelMove(quick, 'commit', merged);
    await skipUntil(clock, allAt(players, 'look-back'));
    expect(slow.duel.players[0].standing).toBe('gave-up');
  });

  it('since the AI stands in for one who is away, earns them nothing, and gives their place back', async () => {
    const [stays, goes] = await startDuel(server, pizza);
    await goes.drop();
    await stays.until(() => !stays.duel.players[1].connected);
    clock.skip(AWAY_MS);
    await stays.until(() => stays.duel.players[1].standIn);
    await duelMove(stays, 'push', delivery);
    await skipUntil(
      clock,
      stays.until(() => stays.duel.phase === 'push'),
      500,
    );
    const back = await Player.connect(url, goes.code, { key: goes.welcome.key });
    await back.until(() => back.duel?.players[0].standIn === false);
    expect(back.duel).toMatchObject({ push: { by: 'stand-in' }, players: [{ score: 0 }, {}] });
  });
});

describe('the AI', () => {
  const against = async (duel, opponent) => {
    const { code } = await post(url, 'duels', { duel: duel.id, opponent });
    const player = await reaching(await Player.connect(url, code, {}), 'write');
    clock.skip(1000);
    return player;
  };

  it('takes its time while it is not waited for, pushes a prepared change, and merges it', async () => {
    const player = await against(pizza, 'senior');
    const { startsAt, players } = player.duel;
    await skipUntil(
      clock,
      player.until(() => player.duel.players[1].standing === 'pushed'),
    );
    expect(clock.now() - startsAt).toBeGreaterThan(50_000);
    // Chance chooses the AI's change. Whichever it is, one of its three commits takes this side, which does both tickets.
    await duelMove(player, 'push', merged);
    const { merge } = await duelMove(player, 'pull');
    expect(ticketOn(pizza, players[1].branch).changes).toContain(merge.remote);
    await skipUntil(
      clock,
      player.until(() => player.duel.players[1].standing === 'merged'),
    );
  });

  it('gives up a merge that needs typing, since it has no key', async () => {
    const player = await against(pizza, 'senior');
    const step = player.duel.ticket.branch === tickets[0].branch ? 'n < 15 ? 3 : 0' : 'all[2] ? -5 : 0';
    const sum = "all.reduce((n, name) => n + 6 + 2 * 'sml'.indexOf(name[0]), 0)";
    await duelMove(player, 'push', `export const orderTotal = (all, n = ${sum}) => n + (${step});`);
    await skipUntil(
      clock,
      player.until(() => ['gave-up', 'merged'].includes(player.duel.players[1].standing)),
    );
    expect(player.duel.players[1].standing).toBe('gave-up');
  });
});

describe('a duel of three rounds', () => {
  it('goes on from the winning merge, or says why not, and downloads as a repository that real git merges again', async () => {
    const players = await startDuel(server, scores);
    const [one, two, three] = scores.rounds;
    const onward = async (round) => {
      for (const player of players) await duelMove(await reaching(player, 'look-back', round - 1), 'ready');
      await allAt(players, 'write', round);
    };
    const own = one.merged.replace(/\blines\b/g, 'rows');
    await pushBoth(
      players,
      one.tickets.map(({ changes }) => changes[0]),
    );
    await duelMove(players[1], 'commit', own);
    await duelMove(players[0], 'commit', one.merged);
    await onward(1);
    expect(players[0].duel).toMatchObject({ base: own, fallback: null });

    // The model changes were written on `lines`, and have been carried over to `rows`.
    for (const player of players) await duelMove(player, 'take-model');
    expect(players[0].duel.push.text).toMatch(/rows\.append.*\{star\}/);
    await duelMove(players[1], 'pull');
    await duelMove(players[1], 'commit', three.tickets[0].changes[0]);
    await duelMove(await reaching(players[0], 'merge', 1), 'give-up');
    await onward(2);
    expect(players[0].duel).toMatchObject({ base: two.merged, fallback: 'unfit' });

    await pushBoth(
      players,
      three.tickets.map(({ changes }) => changes[0]),
    );
    for (const player of players) await duelMove(player, 'give-up');
    inRepository(await download(players[0]), (run, folder) => {
      expect(readFileSync(join(folder, scores.path), 'utf8')).toBe(three.merged);
      expect(run('show', `merged/feature/places:${scores.path}`).stdout).toBe(own);
      expect(run('log', '-1', '--format=%an: %s', 'feature/places').stdout).toBe(
        `${players[1].duel.players[0].nickname}: Number the lines\n`,
      );
      expect(run('rev-list', '--merges', '--count', 'main').stdout).toBe('3\n');
      run('switch', 'feature/top-five');
      expect(run('merge', 'feature/places').stdout).toContain(
        `CONFLICT (content): Merge conflict in ${scores.path}`,
      );
      run('merge', '--abort');

      run('clone', '--bare', '--single-branch', '--branch=feature/top-five', '.', '../origin.git');
      git(join(folder, '../origin.git'), 'branch', '--move', 'main');
      run('clone', '--no-local', '--single-branch', '--branch=feature/places', '.', '../second');
      git(join(folder, '../second'), 'remote', 'set-url', 'origin', '../origin.git');
      // Versions of git word their hints differently.
      const said = git(join(folder, '../second'), ...PUSH.split(' ').slice(1)).stderr.split('\n');
      expect(said.slice(0, 3)).toEqual(REJECTED.slice(0, 3));
    });
  });
});

describe('a duel room', () => {
  it('seats two, shows nothing to others, and gives its repository to its players alone', async () => {
    const [{ code, welcome }] = await startDuel(server, pizza);
    expect((await post(url, `rooms/${code}/seats`, {})).reason).toBe('room-full');
    expect((await post(url, `rooms/${code}/seats`, { role: 'watcher' })).reason).toBe('not-watchable');
    expect((await get(url, `rooms/${code}/duels/1/repository.zip`, 'nobody')).reason).toBe('unknown-seat');
    expect((await get(url, `rooms/${code}/duels/2/repository.zip`, welcome.key)).reason).toBe('not-in-duel');
    expect((await get(url, `rooms/${code}/reviews/1`, welcome.key)).reason).toBe('no-review');
    expect((await post(url, 'duels', { duel: 'nothing' })).reason).toBe('no-such-duel');
  });

  it("holds none of the partner's code in a repository that is fetched before the round is over", async () => {
    const [first, second] = await startDuel(server, pizza);
    await duelMove(first, 'push', delivery);
    inRepository(await download(second), (run) =>
      expect(run('rev-list', '--all', '--count').stdout).toBe('1\n'),
    );
  });

  it('deals another duel for a rematch, keeps the earlier one, and lets the AI finish for one who leaves', async () => {
    const players = await startDuel(server, pizza);
    await pushBoth(players, [delivery, deal]);
    for (const player of players) await duelMove(player, 'commit', merged);
    for (const { room } of players) room.send('ready', { ready: true });
    await allAt(players, 'write');
    expect(players[0].duel).toMatchObject({ match: 2, title: expect.not.stringMatching(pizza.title) });
    expect(players[0]['duel-room'].seats.map(({ wins }) => wins).sort()).toEqual([0, 1]);

    const [first] = players;
    expect(first['duel-room'].earlier).toEqual([{ match: 1, title: pizza.title }]);
    first.room.send('review', { match: 1 });
    await first.until(() => first['duel-review']);
    expect(first['duel-review']).toMatchObject({ match: 1, over: true, players: [{ score: 320 }, {}] });
    expect((await first.refusalOf('review', { match: 3 })).reason).toBe('not-in-duel');
    inRepository(await download({ ...first, duel: first['duel-review'] }), (run) =>
      expect(run('show', `main:${pizza.path}`).stdout).toBe(merged),
    );
    expect((await fetch(`${url}/d/${first.code}/review/1`)).status).toBe(200);

    players[1].room.send('leave', {});
    await players[0].until(() => players[0].duel.players[1].standIn);
  });
});
