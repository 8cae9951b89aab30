import { hasStarted } from '../match/clock.ts';
import { createMatch } from '../match/state.ts';
import { type View, viewFor } from '../match/view.ts';
import type { Presence } from '../roster/presence.ts';
import { MODES } from './modes.ts';
import { type RaceRoom, runningMatch } from './race-room.ts';
import { progressOf, type SeatSnapshot } from './snapshot.ts';

/** What one rated race did to a player's rating. */
export interface RatingChange {
  before: number;
  after: number;
}

/** What came of a race for one player. A daily challenge's replay is withheld. */
export interface Outcome {
  replay: string | null;
  rating: RatingChange | null;
}

export function outcomeFor({ mode, matchId }: RaceRoom, rating: RatingChange | undefined): Outcome | null {
  return MODES[mode].isRace ? { replay: mode === 'daily' ? null : matchId, rating: rating ?? null } : null;
}

/** The seats, and during a race also the AI and those who have left it. */
export function seatsIn(
  room: RaceRoom,
  presence: Presence,
  ready: ReadonlySet<string>,
): Map<string, SeatSnapshot> {
  const match = runningMatch(room);
  const seats = new Map<string, SeatSnapshot>();
  for (const { id, nickname, level } of match ? room.entrants : [])
    seats.set(id, {
      nickname,
      level: level ?? '',
      ready: true,
      connected: level !== null,
      ...progressOf(match?.racers[id]),
    });
  for (const { id, nickname } of room.roster.seats)
    seats.set(id, {
      nickname,
      level: '',
      ready: ready.has(id),
      connected: presence.isHere(id),
      ...progressOf(match?.racers[id]),
    });
  return seats;
}

/** The hindmost player's puzzle, which every player has seen, with no move made in it. */
export function spectatorView(room: RaceRoom, now: number): View | null {
  const match = runningMatch(room);
  if (!match || !hasStarted(match, now)) return null;
  const positions = room.entrants.flatMap(({ id, level }) => (level ? [] : (match.racers[id]?.pr ?? 0)));
  const pr = Math.min(match.deal.length - 1, ...positions);
  const untouched = createMatch({ ...match, deal: match.deal.slice(pr, pr + 1) }, ['nobody'], 0);
  return { ...viewFor(untouched, 'nobody', 0), pr, stage: 'resolve' };
}
