import type { Findings, Move } from '@mergerace/shared/match/moves';
import { questionIn } from '@mergerace/shared/match/one-file';
import type { Ghost } from '@mergerace/shared/match/recording';
import type { Level } from '@mergerace/shared/match/settings';
import type { View } from '@mergerace/shared/match/view';
import { isInText } from '@mergerace/shared/puzzle/puzzle';
import { kindAt } from '@mergerace/shared/puzzle/view';
import { Random } from '@mergerace/shared/random';
import type { Advisor } from './advisor.ts';
import { decide } from './opponent.ts';

/** A move, and when it is due, counted from the start of the match. */
export interface Intent {
  move: Move;
  dueMs: number;
  findings: Findings;
}

/** Plays for the AI or a ghost. It gets a player's view, and gives the next move, or nothing when it has no more. */
export type Bot = (view: View, elapsedMs: number, hurry: AbortSignal) => Promise<Intent | undefined>;

export function resolverBot(level: Level, seed: string, advisor: Advisor): Bot {
  const random = new Random(seed);
  return async (view, elapsedMs, hurry) => {
    const askedAt = performance.now();
    const advice =
      level === 'agent' && view.current !== null && isInText(kindAt(view.puzzle, view.current))
        ? await advisor.advise(...questionIn(view), hurry)
        : undefined;
    const waitedMs = advice ? Math.round(performance.now() - askedAt) : 0;
    const { move, delayMs, strategy } = await decide(view, level, random, advice);
    return { move, dueMs: elapsedMs + Math.max(delayMs, waitedMs), findings: { strategy } };
  };
}

/** Makes a recorded player's moves at their times and with their verdicts, so it ends on their score. */
export function ghostBot({ moves }: Ghost): Bot {
  return async ({ pr, step, waitMs }, elapsedMs) => {
    const next = moves.find(({ move }) => move.pr === pr && move.step === step);
    if (!next) return undefined;
    const { move, at, report, onward, advice, lagMs, waitedMs } = next;
    const earliest = elapsedMs + (move.action === 'resolve' || move.action === 'skip' ? waitMs : 0);
    return { move, dueMs: Math.max(at, earliest), findings: { report, onward, advice, lagMs, waitedMs } };
  };
}
