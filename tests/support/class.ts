import { firstStop } from '@mergerace/shared/puzzle/puzzle';
import { swapSides } from '@mergerace/shared/puzzle/swap';
import { puzzleView } from '@mergerace/shared/puzzle/view';
import { Player, post, rightResolution } from './player.ts';

/** Makes a class of these rounds, and opens its console. */
export async function hostClass(url, rounds, extra = {}, classKey = '') {
  const plan = {
    title: 'A class',
    rounds: rounds.map((round) => ({ title: 'A round', ...round })),
    ...extra,
  };
  const { code, hostKey, message } = await post(url, 'classes', plan, {
    authorization: `Bearer ${classKey}`,
  });
  if (!code || message) throw new Error(message);
  const host = await Player.connect(url, code, { role: 'host', key: hostKey });
  await host.until(() => host.console);
  return { code, hostKey, host };
}

export function asHost(url, { code, hostKey }, path, method = 'GET') {
  return fetch(`${url}/api/classes/${code}${path}`, {
    method,
    headers: { authorization: `Bearer ${hostKey}` },
  });
}

/** The curated puzzle behind a view, with its sides as that learner has them. */
export function puzzleBehind(curated, { puzzle: shown, rebase }) {
  const found = curated.find(
    (puzzle) =>
      [shown.local.message, shown.remote.message].includes(firstStop(puzzle).local.message) &&
      puzzleView(puzzle, rebase?.stop ?? 0).path === shown.path,
  );
  return firstStop(found).local.message === shown.local.message ? found : swapSides(found);
}

export const rightlyIn = (curated) => (view) => rightResolution(puzzleBehind(curated, view), view.current);
