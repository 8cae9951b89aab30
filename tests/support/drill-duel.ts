import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Random } from '@mergerace/shared/random';
import { asHost, hostClass } from './class.ts';
import { builtInDuel, ticketOn } from './duel.ts';
import { serve } from './served.ts';
import { Stayer } from './stayer.ts';

/** What a scripted learner does next. They run the checks `runs` times a round before they push. */
function nextMove(duel, { phase, over, round, ticket, push, merge, players: [me] }, runs, random) {
  // No two texts are the same, as no two learners' are.
  const comment = `${duel.path.endsWith('.py') ? '#' : '//'} ${random.seed()}\n`;
  if (phase === 'look-back') return over || me.ready ? undefined : { action: 'ready' };
  if (merge)
    return me.standing === 'merged'
      ? undefined
      : { action: 'commit', text: comment + duel.rounds[round].merged };
  if (push) return push.isFirst ? undefined : { action: 'pull' };
  const change = random.oneOf(ticketOn(duel, ticket.branch).changes);
  return me.runs < runs ? { action: 'run', text: change + comment } : { action: 'push', text: change };
}

/**
 * A class in which every learner duels, with one move in each `everyMs`. The server is killed while they write.
 * Gives what the learners saw, held against the host's export.
 */
export async function drillDuel({ pairs, duel: id, runs, everyMs }) {
  const duel = builtInDuel(id);
  const data = mkdtempSync(join(tmpdir(), 'mergerace-'));
  let server = await serve(['--data', data]);
  const { url } = server;
  const stayers = [];
  const acknowledged = [];
  const until = async (condition) => {
    while (!condition()) await sleep(20);
  };

  const play = async (stayer, random) => {
    await sleep(everyMs * random.fraction());
    while (!stayer.player.duel?.over) {
      const { player } = stayer;
      const view = player.duel;
      const sentAt = performance.now();
      const move = stayer.online && view && Date.now() > view.startsAt && nextMove(duel, view, runs, random);
      if (move) {
        player.refused = undefined;
        player.room.send('duel', { ...move, match: view.match, step: view.step });
        await player.until(() => player.closeCode || player.refused || player.duel.step > view.step);
        if (player.duel.step > view.step)
          acknowledged.push({
            ...move,
            id: `${player.welcome.seat} ${view.step}`,
            ms: performance.now() - sentAt,
          });
      }
      await sleep(Math.max(0, sentAt + everyMs - performance.now()));
    }
  };

  try {
    const made = await hostClass(url, [{ duel: id }]);
    await made.host.leave();
    const host = new Stayer(url, made.code, { role: 'host', key: made.hostKey });
    const learners = Array.from(
      { length: 2 * pairs },
      (_, index) => new Stayer(url, made.code, { nickname: `learner ${index}` }),
    );
    stayers.push(host, ...learners);
    await until(() => stayers.every(({ online }) => online));
    host.player.room.send('start', { round: 0 });
    const playing = Promise.all(
      learners.map((stayer, index) => play(stayer, new Random(`learner ${index}`))),
    );

    await until(() => acknowledged.length >= (learners.length * runs) / 2);
    await server.stop('SIGKILL');
    await until(() => stayers.every(({ online }) => !online));
    server = await serve(['--data', data, '--port', new URL(url).port]);
    await playing;

    const { moves } = await (await asHost(url, made, '/export.json')).json();
    const stored = new Map(moves.map((move) => [`${move.learner} ${move.step}`, move]));
    const isStored = ({ id, action, text }) =>
      stored.get(id)?.action === action && (!text || stored.get(id).text === text);
    return {
      acknowledged: acknowledged.length,
      lost: acknowledged.filter((move) => !isStored(move)).length,
      doubled: moves.length - stored.size,
      runMs: acknowledged.flatMap(({ action, ms }) => (action === 'run' ? ms : [])),
    };
  } finally {
    for (const stayer of stayers) stayer.quit();
    await server.stop();
    rmSync(data, { recursive: true });
  }
}
