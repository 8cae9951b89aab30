import { Refusal } from '../refusal.ts';
import type { Racer } from './racer.ts';
import { currentChunk, stageAfterConflicts } from './racer.ts';
import type { Match } from './state.ts';
import { mapRacers } from './state.ts';

export type ClockEvent =
  | { type: 'pause'; at: number }
  | { type: 'resume'; at: number }
  /** No server ran the match from `from` until `at`. */
  | { type: 'gap'; at: number; from: number }
  /** More time for one racer, or else for all. */
  | { type: 'extend'; at: number; ms: number; racer?: string }
  | { type: 'end'; at: number }
  /** Takes the end back. The clock goes on from where it stopped, with at least `ms` on it. */
  | { type: 'reopen'; at: number; ms: number };

export function applyClockEvent(match: Match, event: ClockEvent): Match {
  if (event.type === 'reopen') return reopen(match, event.at, event.ms);
  if (match.over) throw new Refusal(event.type === 'end' ? 'already-ended' : 'race-over');
  switch (event.type) {
    case 'end':
      return { ...match, over: true, pausedAt: null, stoppedAt: match.pausedAt ?? event.at };
    case 'pause':
      return { ...match, pausedAt: match.pausedAt ?? event.at };
    case 'resume':
      return { ...postpone(match, event.at - (match.pausedAt ?? event.at)), pausedAt: null };
    case 'gap':
      return match.pausedAt === null ? postpone(match, Math.max(0, event.at - event.from)) : match;
    case 'extend': {
      if (match.endsAt === null) throw new Refusal('untimed');
      if (event.racer === undefined) return { ...match, endsAt: match.endsAt + event.ms };
      const racer = match.racers[event.racer];
      if (!racer) throw new Refusal('not-in-round');
      const extended = { ...racer, extraMs: racer.extraMs + event.ms };
      return { ...match, racers: { ...match.racers, [event.racer]: extended } };
    }
  }
}

function reopen(match: Match, at: number, ms: number): Match {
  if (match.stoppedAt === null) throw new Refusal('already-open');
  const resumed = postpone(match, at - match.stoppedAt);
  // The host may have accepted the very answer that a racer was still fixing.
  const racers = mapRacers(resumed, (racer) =>
    currentChunk(racer) === -1 ? { ...racer, stage: stageAfterConflicts(racer) } : racer,
  );
  const endsAt = resumed.endsAt === null ? null : Math.max(resumed.endsAt, at + ms);
  return { ...resumed, racers, endsAt, over: false, stoppedAt: null };
}

/** Moves every time in the match, so that a stop costs nobody anything. */
function postpone(match: Match, ms: number): Match {
  const later = (time: number | null): number | null => (time === null ? null : time + ms);
  const racers = mapRacers(match, (racer) => ({
    ...racer,
    since: racer.since + ms,
    finishedAt: later(racer.finishedAt),
  }));
  return {
    ...match,
    startsAt: match.startsAt + ms,
    endsAt: later(match.endsAt),
    racers,
  };
}

/** Whether the countdown has run out. */
export function hasStarted({ startsAt, pausedAt }: Match, now: number): boolean {
  return (pausedAt ?? now) >= startsAt;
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
  if (match.over) throw new Refusal('race-over');
  if (match.pausedAt !== null) throw new Refusal('paused');
  if (at > (deadlineOf(match, racer) ?? at)) throw new Refusal('time-up');
  if (at < match.startsAt) throw new Refusal('not-started');
}
