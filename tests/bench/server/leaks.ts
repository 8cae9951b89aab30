import { setTimeout as sleep } from 'node:timers/promises';
import { RATES } from '@mergerace/server/transport/guards';
import { gameRoom, inBatches } from './crowd.ts';
import { startGame } from './measured.ts';

const SETTINGS = { length: 1, tiers: [2], conflictChance: 1, opponents: ['senior'] };
const AT_ONCE = 100;

/** Four players and the AI race one pull request, picking local, and then leave. */
async function playMatch(sockets) {
  const reviews = sockets.map(
    (socket) =>
      new Promise((resolve) => {
        socket.receive = async (type, { pr, step, stage, current, waitMs }) => {
          if (type === 'outcome') resolve(socket.leave());
          if ((type !== 'view' && type !== 'step') || stage === 'done') return;
          if (waitMs) await sleep(waitMs + 20);
          const action =
            current === null
              ? { action: stage === 'merge' ? 'auto-merge' : 'next' }
              : { action: 'resolve', resolution: { pick: 'local' } };
          socket.send('move', { pr, step, ...action });
        };
      }),
  );
  sockets[0].send('start', { force: true });
  await Promise.all(reviews);
}

/** What is left in the server after a warm-up, and after `matches` more. */
export async function measureLeaks(matches) {
  const server = await startGame(['--metrics', '127.0.0.1:0']);
  const leftAfter = async (count) => {
    const playing = [];
    for (let begun = 0; begun < count; begun += AT_ONCE) {
      const rooms = await inBatches(AT_ONCE, (index) =>
        gameRoom(server.url, SETTINGS, `198.51.100.${index % 4}`),
      );
      playing.push(...rooms.map(playMatch));
    }
    await Promise.all(playing);
    // A room that all have left closes at once. The rate limit on each seat keeps a timer for this long.
    await sleep(RATES.seat[1] * 1000 + 3000);
    const metrics = await (await fetch(`http://127.0.0.1:${server.logged().metricsPort}/metrics`)).text();
    return { rooms: Number(metrics.match(/^mergerace_rooms (\d+)/m)[1]), ...(await server.ask('leftovers')) };
  };
  const figures = { warm: await leftAfter(200), after: await leftAfter(matches) };
  await server.stop();
  return figures;
}
