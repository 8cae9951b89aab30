import { toLines, toText } from '../merge/lines.ts';
import { findMarker } from '../merge/markers.ts';
import { assemble, chunksOf } from '../merge/merge.ts';
import type { RunChecks } from '../puzzle/judge.ts';
import { faulted, type Verdict } from '../puzzle/verdict.ts';
import { Refusal } from '../refusal.ts';
import { mergeTexts } from './attempts.ts';
import { type Both, both, changeChecks, type Duel, jobOf, mergeChecks, type Place, tidied } from './duel.ts';
import { footprintOf } from './footprint.ts';
import {
  type Attempt,
  currentRound,
  currentTask,
  isFinished,
  type Mover,
  type Pair,
  type PlayedRound,
  phaseOf,
  type Work,
} from './pair.ts';

/** Enough for any honest try, and it bounds what a look back has to hold. */
const MAX_COMMITS = 20;

export type DuelAction =
  | { action: 'run' | 'push' | 'commit'; text: string }
  | { action: 'take-model' | 'pull' | 'give-up' | 'ready' };

export type DuelMove = DuelAction & { step: number };

/** A move as it is stored. A pull has a text and a verdict if git merged by itself. */
export interface JudgedMove {
  action: DuelAction['action'];
  step: number;
  place: Place;
  by: Mover;
  /** A change's footprint is stored, so that its points depend on no later diff. */
  judged?: (Pick<Attempt, 'text' | 'verdict'> & { footprint?: number | undefined }) | undefined;
}

/** Throws a `Refusal` unless it is this player's turn to make this move. */
export function checkMove(
  duel: Duel,
  pair: Pair,
  place: Place,
  move: Pick<DuelMove, 'action' | 'step'>,
): void {
  if (move.step < pair.steps[place]) throw new Refusal('step-answered');
  if (move.step > pair.steps[place]) throw new Refusal('step-not-reached');
  if (!actionsOf(duel, pair, place).includes(move.action)) throw new Refusal('wrong-phase');
}

export function actionsOf(duel: Duel, pair: Pair, place: Place): DuelAction['action'][] {
  const round = currentRound(pair);
  const { push, doneMs, readyMs } = round.work[place];
  switch (phaseOf(round)) {
    case 'write':
      return push ? [] : ['run', 'push', 'take-model'];
    case 'push':
      return round.firstPush === place ? [] : ['pull'];
    case 'merge':
      return doneMs === null ? ['commit', 'give-up'] : [];
    case 'look-back':
      return readyMs === null && !isFinished(duel, pair) ? ['ready'] : [];
  }
}

/** Runs the checks that a move calls for, if it calls for any. */
export async function judgeMove(
  duel: Duel,
  pair: Pair,
  place: Place,
  move: DuelAction,
  runChecks: RunChecks,
): Promise<JudgedMove['judged']> {
  const task = currentTask(duel, pair);
  const { base, work } = currentRound(pair);
  const [local = '', remote = ''] = work.map(({ push }) => push?.text);
  const judged = async (text: string, checks = mergeChecks(task)) => ({
    text,
    verdict: await runChecks(jobOf(duel.path, text, checks)),
  });

  switch (move.action) {
    case 'run':
      return judged(tidied(move.text), changeChecks(task, place));
    case 'push': {
      const text = tidied(move.text);
      return { ...(await judged(text, changeChecks(task, place))), footprint: footprintOf(base, text) };
    }
    case 'pull': {
      const regions = mergeTexts(base, local, remote);
      return chunksOf(regions).length ? undefined : judged(toText(assemble(regions, () => [])));
    }
    case 'commit': {
      const text = tidied(move.text);
      const line = markerLineOf(text, local, remote);
      return line ? { text, verdict: markerLeft(line) } : judged(text);
    }
    default:
      return undefined;
  }
}

/** The line of the first conflict marker in a merge, from 1, or 0 if it has none. */
export function markerLineOf(text: string, local: string, remote: string): number {
  return findMarker(toLines(text), { base: [], local: toLines(local), remote: toLines(remote) }) + 1;
}

function markerLeft(line: number): Verdict {
  return faulted({ kind: 'markers', message: 'A conflict marker is left in the text', line });
}

export function replaced<T>(values: Both<T>, place: Place, value: T): Both<T> {
  return both((other) => (other === place ? value : values[other]));
}

/** The round after a move that `checkMove` has let through. */
export function afterMove(round: PlayedRound, move: JudgedMove, ms: number): PlayedRound {
  const { action, place, by, judged } = move;
  const mine = round.work[place];
  const changed = (change: Partial<Work>): PlayedRound => ({
    ...round,
    work: replaced(round.work, place, { ...mine, ...change }),
  });
  const pushed = (text: string, isModel: boolean): PlayedRound => ({
    ...changed({ push: { text, by, ms, isModel, footprint: judged?.footprint ?? 0 } }),
    firstPush: round.firstPush ?? place,
  });

  switch (action) {
    case 'take-model':
      return pushed(round.changes[place][0] as string, true);
    case 'pull': {
      const doneMs = judged?.verdict.passed ? ms : null;
      const work = both((other) => ({ ...round.work[other], doneMs }));
      return { ...round, work, pull: { ms, clean: judged ?? null } };
    }
    case 'give-up':
      return changed({ doneMs: ms });
    case 'ready':
      return changed({ readyMs: ms });
  }

  if (!judged) throw new RangeError(`A ${action} needs a verdict`);
  const attempt = { text: judged.text, verdict: judged.verdict, by, ms };
  const { passed } = judged.verdict;
  if (action === 'push' && passed) return pushed(judged.text, false);
  if (action !== 'commit')
    return changed({ runs: mine.runs + 1, run: { ...attempt, wasPush: action === 'push' } });
  const commits = [...mine.commits, attempt];
  return {
    ...changed({ commits, doneMs: passed || commits.length === MAX_COMMITS ? ms : null }),
    firstMerge: round.firstMerge ?? (passed ? place : null),
  };
}
