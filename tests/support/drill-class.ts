import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { readClassPlans } from '@mergerace/server/packs/class-plans';
import { builtInPack } from '@mergerace/server/packs/library';
import { PICKS } from '@mergerace/shared/merge/resolution';
import { Random } from '@mergerace/shared/random';
import { asHost, hostClass, puzzleBehind } from './class.ts';
import { rightResolution } from './player.ts';
import { serve } from './served.ts';
import { Stayer } from './stayer.ts';

/**
 * Takes scripted learners through a shipped plan. In the first round all connections drop at once, and in
 * the second the server is killed and started again. Gives what the learners saw, and the host's export.
 */
export async function drillClass({ learners: size, minutes, thinkMs, wrongShare = 0.2 }) {
  const { curated } = builtInPack();
  const { rounds } = readClassPlans().find((plan) => plan.minutes === minutes);
  const data = mkdtempSync(join(tmpdir(), 'mergerace-'));
  let server = await serve(['--data', data]);
  const { url } = server;
  const stayers = [];
  try {
    const made = await hostClass(url, rounds);
    await made.host.leave();
    const host = new Stayer(url, made.code, { role: 'host', key: made.hostKey });
    const learners = Array.from({ length: size }, (_, index) => {
      const random = new Random(`learner ${index}`);
      const choose = (view) => {
        const puzzle = puzzleBehind(curated, view);
        const wrong = PICKS.filter((pick) => !puzzle.key.answers[view.current].accepted.includes(pick));
        if (wrong.length && random.chance(wrongShare)) return { pick: random.oneOf(wrong) };
        const right = rightResolution(puzzle, view.current);
        // A blank line keeps the judge from knowing the text, so that it has to run it.
        return right.text ? { text: `${right.text}\n` } : right;
      };
      const pace = () => thinkMs * (0.5 + random.fraction());
      return new Stayer(url, made.code, { nickname: `learner ${index}` }, { choose, pace });
    });
    stayers.push(host, ...learners);

    const until = async (condition) => {
      while (!condition()) await sleep(20);
    };
    const allBack = async () => {
      const from = performance.now();
      await until(() => stayers.every(({ online }) => online));
      return performance.now() - from;
    };
    const acknowledged = () => learners.flatMap((learner) => learner.acknowledged);
    const outages = {
      0: async () => {
        await Promise.all(stayers.map((stayer) => stayer.drop()));
        return allBack();
      },
      1: async () => {
        await server.stop('SIGKILL');
        const from = performance.now();
        await until(() => stayers.every(({ online }) => !online));
        server = await serve(['--data', data, '--port', new URL(url).port]);
        await allBack();
        return performance.now() - from;
      },
    };

    await allBack();
    const backMs = [];
    for (const round of rounds.keys()) {
      const before = acknowledged().length;
      host.player.room.send('start', { round });
      await until(() => acknowledged().length >= before + 2 * size);
      if (outages[round]) backMs.push(await outages[round]());
      await until(() =>
        learners.every(({ player }) => player.state?.round === round + 1 && player.view?.stage === 'done'),
      );
      host.player.room.send('end', {});
      await until(() => learners.every(({ player }) => player.review?.round === round + 1));
    }

    const { moves } = await (await asHost(url, made, '/export.json')).json();
    const stored = Map.groupBy(moves, ({ learner, round, pr, step }) => `${learner} ${round} ${pr} ${step}`);
    return {
      acknowledged: acknowledged().length,
      lost: acknowledged().filter(({ id }) => !stored.has(id)).length,
      doubled: moves.length - stored.size,
      verdictMs: acknowledged().flatMap(({ action, ms }) => (action === 'resolve' ? [ms] : [])),
      backMs,
    };
  } finally {
    for (const stayer of stayers) stayer.quit();
    await server.stop();
    rmSync(data, { recursive: true });
  }
}
