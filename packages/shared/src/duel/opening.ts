import type { RunChecks } from '../puzzle/judge.ts';
import type { Check } from '../puzzle/key.ts';
import { attemptsAt, firstPassing, mergeTexts } from './attempts.ts';
import { changeChecks, type Duel, type DuelRound, jobOf, MAX_PROGRAM, PLACES } from './duel.ts';
import { currentRound, type Opening, openingOf, type Pair, winningMerge } from './pair.ts';

const TRIES_A_CHANGE = 8;

/**
 * What a pair's next round is played on. The prepared changes were written on the model merge, so each is merged
 * into the players' own, and kept if it passes there. Without one for each ticket, the model merge is the base.
 */
export async function nextOpening(duel: Duel, pair: Pair, runChecks: RunChecks): Promise<Opening> {
  const task = duel.rounds[pair.rounds.length] as DuelRound;
  const base = winningMerge(currentRound(pair));
  if (base === undefined) return openingOf(task, 'unmerged');
  if (base.length > MAX_PROGRAM) return openingOf(task, 'unfit');
  const passes = async (text: string, checks: Check[]): Promise<boolean> =>
    (await runChecks({ ...jobOf(duel.path, text, checks), stopAtFailure: true })).passed;

  const changes: Opening['changes'] = [[], []];
  for (const place of PLACES) {
    const ticket = task.tickets[place];
    if (await passes(base, ticket.checks)) return openingOf(task, 'unfit');
    for (const change of ticket.changes) {
      const attempts = attemptsAt(duel.path, mergeTexts(task.base, base, change), TRIES_A_CHANGE);
      const carried = await firstPassing(attempts, (text) => passes(text, changeChecks(task, place)));
      if (carried) changes[place].push(carried);
    }
    if (!changes[place].length) return openingOf(task, 'unfit');
  }
  return { base, fallback: null, changes };
}
