import type { Tree } from '../merge/tree.ts';
import type { Puzzle, Stop } from '../puzzle/puzzle.ts';
import { fateOf, type Onward, withHalt } from '../puzzle/whole/rebase.ts';
import { treeAfter, treeOf } from '../puzzle/whole/trees.ts';
import { currentPlays, freshPlays, freshRebase, type Play, type Racer, type Rebase } from './racer.ts';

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
  const moved = { ...racer, since: at, rebased: { ...racer.rebased, [racer.pr]: own } };
  const conflicts = own.stops[next]?.numbers;
  if (!conflicts) return { ...moved, stage: 'landed', rebase: { ...rebase, fates } };

  const plays = [...currentPlays(racer), ...freshPlays(own).slice(currentPlays(racer).length)];
  return {
    ...moved,
    stage: 'merge',
    judged: null,
    plays: racer.plays.with(racer.pr, plays),
    rebase: { ...rebase, fates, stop: next, conflicts, fromModel: onward.fromModel },
  };
}

/** The branch is as it was before the rebase, which starts again. */
export function afterAborting(racer: Racer, dealt: Puzzle, at: number): Racer {
  const plays = currentPlays(racer).map(
    (play): Play => ({ ...play, undone: play.attempts.length, revealed: false, advice: undefined }),
  );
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
