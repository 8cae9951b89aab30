import type { Tree } from '../merge/tree.ts';
import { conflictsOf, type Puzzle, type Stop } from '../puzzle/puzzle.ts';
import { PROVEN } from '../puzzle/verdict.ts';
import { fateOf, type Onward, withHalt } from '../puzzle/whole/rebase.ts';
import { treeAfter, treeOf } from '../puzzle/whole/trees.ts';
import {
  type Attempt,
  currentPlays,
  freshPlays,
  freshRebase,
  type Play,
  type Racer,
  type Rebase,
} from './racer.ts';

/** The checks have passed without this conflict, so it counts as right, with no bonus for speed. */
const AVOIDED: Attempt = {
  lines: [],
  by: 'avoided',
  report: PROVEN,
  elapsedMs: Number.MAX_SAFE_INTEGER,
  helpCost: 0,
};

/** What the racer's branch would hold after `git rebase --continue`, or after `--skip`. */
export function headAfter(racer: Racer, puzzle: Puzzle, action: 'continue' | 'skip'): Tree {
  const stop = racer.rebase?.stop ?? 0;
  if (action === 'skip') return treeOf(puzzle.stops[stop] as Stop, 'local');
  return treeAfter(puzzle, stop, ({ index }) => {
    const play = currentPlays(racer)[index];
    return play?.revealed ? undefined : play?.attempts.at(-1);
  });
}

/** The racer is at the next commit that conflicts, or has landed the branch. */
export function afterContinuing(
  racer: Racer,
  puzzle: Puzzle,
  action: 'continue' | 'skip',
  onward: Onward,
  at: number,
): Racer {
  const rebase = racer.rebase as Rebase;
  const fate =
    action === 'skip'
      ? 'skipped'
      : fateOf(puzzle.stops[rebase.stop] as Stop, headAfter(racer, puzzle, action));
  const fates = [...rebase.fates, fate, ...onward.fates];
  const next = fates.length;
  // A commit that went through has no conflict for this racer, whatever it had as it was dealt.
  const stops = puzzle.stops.map((stop, index) =>
    index > rebase.stop && index < next ? { ...stop, files: [], numbers: [] } : stop,
  );
  const own = onward.halt ? withHalt({ ...puzzle, stops }, next, onward.halt) : { ...puzzle, stops };
  const avoided = conflictsOf(puzzle).filter(
    ({ index }) => !conflictsOf(own).some((met) => met.index === index),
  );
  const plays = freshPlays(own).map((fresh, index) => {
    const play = currentPlays(racer)[index] ?? fresh;
    return avoided.some((conflict) => conflict.index === index)
      ? { ...play, attempts: [...play.attempts, AVOIDED] }
      : play;
  });
  const moved = {
    ...racer,
    since: at,
    plays: racer.plays.with(racer.pr, plays),
    rebased: { ...racer.rebased, [racer.pr]: own },
  };
  const conflicts = own.stops[next]?.numbers;
  if (!conflicts) return { ...moved, stage: 'landed', rebase: { ...rebase, fates } };

  return {
    ...moved,
    stage: 'merge',
    judged: null,
    rebase: { ...rebase, fates, stop: next, conflicts, fromModel: onward.fromModel },
  };
}

/** The branch is as it was before the rebase, which starts again. */
export function afterAborting(racer: Racer, dealt: Puzzle, at: number): Racer {
  const plays = currentPlays(racer)
    .slice(0, dealt.key.answers.length)
    .map((play): Play => ({ ...play, undone: play.attempts.length, revealed: false, advice: undefined }));
  return {
    ...racer,
    stage: 'merge',
    judged: null,
    since: at,
    plays: racer.plays.with(racer.pr, plays),
    rebase: { ...(freshRebase(dealt) as Rebase), aborts: (racer.rebase?.aborts ?? 0) + 1 },
    rebased: { ...racer.rebased, [racer.pr]: dealt },
  };
}
