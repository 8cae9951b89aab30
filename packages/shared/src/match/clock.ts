import { Refusal } from '../protocol/refusal.ts';
import type { Match } from './match.ts';
import type { Racer } from './racer.ts';

export type ClockEvent =
  | { type: 'pause'; at: number }
  | { type: 'resume'; at: number }
  /** No server ran the match from `from` until `at`. */
  | { type: 'gap'; at: number; from: number }
  /** More time for one racer, or else for all. */
  | { type: 'extend'; at: number; ms: number; racer?: string };

export function applyClockEvent(match: Match, event: ClockEvent): Match {
  if (match.over) throw new Refusal('out-of-turn', 'The race is over.');
  switch (event.type) {
    case 'pause':
      return { ...match, pausedAt: match.pausedAt ?? event.at };
    case 'resume':
      return { ...postpone(match, event.at - (match.pausedAt ?? event.at)), pausedAt: null };
    case 'gap':
      return match.pausedAt === null ? postpone(match, Math.max(0, event.at - event.from)) : match;
    case 'extend': {
      if (match.endsAt === null) throw new Refusal('not-allowed', 'This round has no time limit.');
      if (event.racer === undefined) return { ...match, endsAt: match.endsAt + event.ms };
      const racer = match.racers[event.racer];
      if (!racer) throw new Refusal('not-allowed', 'They have not joined this round.');
      const extended = { ...racer, extraMs: racer.extraMs + event.ms };
      return { ...match, racers: { ...match.racers, [event.racer]: extended } };
    }
  }
}

/** Moves every time in the match, so that a stop costs nobody anything. */
function postpone(match: Match, ms: number): Match {
  const later = (time: number | null): number | null => (time === null ? null : time + ms);
  const racers = Object.entries(match.racers).map(([id, racer]) => [
    id,
    { ...racer, since: racer.since + ms, finishedAt: later(racer.finishedAt) },
  ]);
  return {
    ...match,
    startsAt: match.startsAt + ms,
    endsAt: later(match.endsAt),
    racers: Object.fromEntries(racers),
  };
}

/** When a racer's time is up. Null when untimed. */
export function deadlineOf({ endsAt }: Match, racer: Racer | undefined): number | null {
  return endsAt === null ? null : endsAt + (racer?.extraMs ?? 0);
}

/** When nobody who is still racing has any time left. */
export function lastDeadline({ endsAt, racers }: Match): number | null {
  if (endsAt === null) return null;
  const racing = Object.values(racers).filter(({ stage }) => stage !== 'done');
  return endsAt + Math.max(0, ...racing.map(({ extraMs }) => extraMs));
}

/** Throws a `Refusal` unless the racer's clock is running. */
export function checkClock(match: Match, racer: Racer, at: number): void {
  if (match.over) throw new Refusal('out-of-turn', 'The race is over.');
  if (match.pausedAt !== null) throw new Refusal('out-of-turn', 'The host has paused the round.');
  if (at > (deadlineOf(match, racer) ?? at)) throw new Refusal('out-of-turn', 'The time is up.');
  if (at < match.startsAt) throw new Refusal('too-early', 'The race has not started.');
}
