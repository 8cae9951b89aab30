import type { Puzzle } from '../puzzle/puzzle.ts';
import { swapSides } from '../puzzle/swap.ts';
import { Refusal } from '../refusal.ts';
import { freshRacer, type Racer } from './racer.ts';
import type { Rules } from './rules.ts';
import type { Settings } from './settings.ts';

/** What is fixed when a match starts. */
export interface Terms {
  settings: Settings;
  rules: Rules;
  deal: readonly Puzzle[];
}

export interface Match extends Terms {
  racers: Record<string, Racer>;
  startsAt: number;
  /** Null when untimed. */
  endsAt: number | null;
  pausedAt: number | null;
  over: boolean;
  /** When the clock stopped for the end, so that a reopened match goes on from there. */
  stoppedAt: number | null;
}

export function createMatch({ settings, rules, deal }: Terms, racerIds: string[], startsAt: number): Match {
  return {
    settings,
    rules,
    deal,
    racers: Object.fromEntries(racerIds.map((id) => [id, freshRacer(deal, startsAt)])),
    startsAt,
    endsAt: settings.seconds ? startsAt + settings.seconds * 1000 : null,
    pausedAt: null,
    over: false,
    stoppedAt: null,
  };
}

/**
 * A puzzle as one racer has it. So that neighbours cannot copy, racers with neighbouring numbers start on
 * opposite sides, and any two of eight in a row are on opposite sides for at least half of every four puzzles.
 */
export function puzzleFor(
  { deal }: Match,
  { sides, rebased }: Pick<Racer, 'sides' | 'rebased'>,
  pr: number,
): Puzzle {
  const puzzle = rebased?.[pr] ?? (deal[pr] as Puzzle);
  const bits = sides & (2 * (pr % 4) + 1);
  const swapped = (bits ^ (bits >> 1) ^ (bits >> 2)) & 1;
  return swapped && puzzle.operation === 'merge' ? swapSides(puzzle) : puzzle;
}

/** A racer, and the pull request that is in front of them. */
export function positionOf(match: Match, racerId: string): { racer: Racer; puzzle: Puzzle } {
  const racer = match.racers[racerId];
  if (!racer) throw new Refusal('not-racing');
  return { racer, puzzle: puzzleFor(match, racer, racer.pr) };
}

export function mapRacers({ racers }: Match, change: (racer: Racer) => Racer): Match['racers'] {
  return Object.fromEntries(Object.entries(racers).map(([id, racer]) => [id, change(racer)]));
}
