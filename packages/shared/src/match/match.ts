import { Refusal } from '../protocol/refusal.ts';
import { type Puzzle, swapSides } from '../puzzle/puzzle.ts';
import { applyClockEvent, type ClockEvent } from './clock.ts';
import { afterHandIn, applyRuling, type HandIn, type Ruling } from './marking.ts';
import { afterMove, type MoveEvent } from './moves.ts';
import { freshPlays, type Racer } from './racer.ts';
import type { Settings } from './settings.ts';

export type MatchEvent =
  | MoveEvent
  | ClockEvent
  | Ruling
  | HandIn
  /** Someone joins a running match. */
  | { type: 'enter'; at: number; racer: string; sides: number }
  | { type: 'end'; at: number };

export interface Match {
  settings: Settings;
  deal: readonly Puzzle[];
  racers: Record<string, Racer>;
  startsAt: number;
  /** Null when untimed. */
  endsAt: number | null;
  pausedAt: number | null;
  over: boolean;
}

function freshRacer(deal: readonly Puzzle[], since: number, sides = 0): Racer {
  return {
    ...{ pr: 0, step: 0, stage: 'merge', judged: null, score: 0, streak: 0, finishedAt: null, extraMs: 0 },
    plays: deal.slice(0, 1).map(freshPlays),
    since,
    sides,
  };
}

export function createMatch(
  settings: Settings,
  deal: readonly Puzzle[],
  racerIds: string[],
  startsAt: number,
): Match {
  return {
    settings,
    deal,
    racers: Object.fromEntries(racerIds.map((id) => [id, freshRacer(deal, startsAt)])),
    startsAt,
    endsAt: settings.seconds ? startsAt + settings.seconds * 1000 : null,
    pausedAt: null,
    over: false,
  };
}

/**
 * A puzzle as one racer has it. Those with neighbouring numbers start on opposite sides, and any
 * two of eight in a row are on opposite sides for at least half of every four puzzles.
 */
export function puzzleFor({ deal }: Match, { sides }: Pick<Racer, 'sides'>, pr: number): Puzzle {
  const puzzle = deal[pr] as Puzzle;
  const bits = sides & (2 * (pr % 4) + 1);
  const swapped = (bits ^ (bits >> 1) ^ (bits >> 2)) & 1;
  return swapped && puzzle.operation === 'merge' ? swapSides(puzzle) : puzzle;
}

/** A racer, and the pull request that is in front of them. */
export function positionOf(match: Match, racerId: string): { racer: Racer; puzzle: Puzzle } {
  const racer = match.racers[racerId];
  if (!racer) throw new Refusal('out-of-turn', 'You are not in this race. You can join the next one.');
  return { racer, puzzle: puzzleFor(match, racer, racer.pr) };
}

/** The one way that a match changes, for people and the AI alike. Throws a `Refusal` for an illegal event. */
export function applyEvent(match: Match, event: MatchEvent): Match {
  const withRacer = (id: string, racer: Racer): Match => ({
    ...match,
    racers: { ...match.racers, [id]: racer },
  });
  switch (event.type) {
    case 'move': {
      const { racer, puzzle } = positionOf(match, event.racer);
      return withRacer(event.racer, afterMove(match, racer, puzzle, event));
    }
    case 'hand-in':
      return withRacer(event.racer, afterHandIn(match, positionOf(match, event.racer).racer, event));
    case 'enter': {
      if (match.over || match.racers[event.racer])
        throw new Refusal('repeated', 'There is no race to enter.');
      const since = Math.max(match.startsAt, match.pausedAt ?? event.at);
      return withRacer(event.racer, freshRacer(match.deal, since, event.sides));
    }
    case 'ruling':
      return applyRuling(match, event);
    case 'end':
      if (match.over) throw new Refusal('repeated', 'The race is over.');
      return { ...match, over: true, pausedAt: null };
    default:
      return applyClockEvent(match, event);
  }
}
