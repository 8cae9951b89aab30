import { attemptsAt, mergeTexts } from '@mergerace/shared/duel/attempts';
import { type Duel, otherPlace, type Place } from '@mergerace/shared/duel/duel';
import { actionsOf, type DuelAction } from '@mergerace/shared/duel/moves';
import { currentRound, type Pair } from '@mergerace/shared/duel/pair';
import type { Level } from '@mergerace/shared/match/settings';
import { Random } from '@mergerace/shared/random';

interface Pace {
  writeMs: number;
  mergeMs: number;
  /** It gives a merge up after this many commits. */
  commits: number;
}

const SENIOR: Pace = { writeMs: 70_000, mergeMs: 30_000, commits: 3 };
const PACES: Record<Level, Pace> = {
  junior: { writeMs: 170_000, mergeMs: 75_000, commits: 1 },
  mid: { writeMs: 115_000, mergeMs: 50_000, commits: 2 },
  senior: SENIOR,
  agent: SENIOR,
};
const STAND_IN_LEVEL = 'mid';
const LAST_RUN_MS = 8000;
const RETRY_MS = 15_000;
/** Nobody should wait for the AI. Once its partner is done, each of its moves takes only long enough to be seen. */
const HURRIED_MS = 2500;

/**
 * The AI's next move in a duel, and when it is due. It pushes a prepared change. It merges with the resolver and the
 * picks, from the three texts that a player would have, and never sees a check or the model merge.
 */
export function aiMove(
  duel: Duel,
  pair: Pair,
  place: Place,
  seed: string,
): { dueMs: number; make(): DuelAction } | undefined {
  const player = pair.players[place];
  const pace = PACES['level' in player ? player.level : STAND_IN_LEVEL];
  const round = currentRound(pair);
  const [mine, theirs] = [round.work[place], round.work[otherPlace(place)]];
  const random = new Random(`${seed} ${pair.rounds.length}`);
  const about = (ms: number): number => ms * (0.8 + 0.4 * random.fraction());
  const unlessWaitedFor = (ms: number, since: number | null | undefined, after = 0): number =>
    Math.min(ms, Math.max(since ?? Number.POSITIVE_INFINITY, after) + HURRIED_MS);

  switch (actionsOf(duel, pair, place)[0]) {
    case 'run': {
      const writeMs = about(pace.writeMs);
      const text = random.oneOf(round.changes[place]);
      // It runs the checks before and after its change, so that its partner sees it gain on them.
      const runMs = theirs.push ? undefined : [writeMs / 3, writeMs - LAST_RUN_MS][mine.runs];
      if (runMs !== undefined)
        return {
          dueMs: round.startMs + runMs,
          make: () => ({ action: 'run', text: mine.runs ? text : round.base }),
        };
      return {
        dueMs: unlessWaitedFor(round.startMs + writeMs, theirs.push?.ms),
        // A prepared change can still fail, by running out of time.
        make: () => (mine.run?.wasPush ? { action: 'take-model' } : { action: 'push', text }),
      };
    }
    case 'pull':
      return { dueMs: (mine.push?.ms ?? 0) + 2 * HURRIED_MS, make: () => ({ action: 'pull' }) };
    case 'commit': {
      const lastMs = mine.commits.at(-1)?.ms;
      const ownMs = lastMs === undefined ? (round.pull?.ms ?? 0) + about(pace.mergeMs) : lastMs + RETRY_MS;
      const make = (): DuelAction => {
        const regions = mergeTexts(round.base, mine.push?.text ?? '', theirs.push?.text ?? '');
        const failed = [round.pull?.clean, ...mine.commits].map((attempt) => attempt?.text);
        const text = attemptsAt(duel.path, regions).find((attempt) => !failed.includes(attempt));
        return text && mine.commits.length < pace.commits
          ? { action: 'commit', text }
          : { action: 'give-up' };
      };
      return { dueMs: unlessWaitedFor(ownMs, theirs.doneMs, lastMs), make };
    }
    case 'ready':
      return { dueMs: 0, make: () => ({ action: 'ready' }) };
    default:
      return undefined;
  }
}
