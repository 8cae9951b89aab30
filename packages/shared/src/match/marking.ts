import type { Lines } from '../merge/lines.ts';
import { Refusal } from '../protocol/refusal.ts';
import type { Report } from '../puzzle/report.ts';
import { checkClock } from './clock.ts';
import type { Match } from './match.ts';
import { type Attempt, freshPlays, type Racer, statusOf, withPlay } from './racer.ts';
import { scored } from './scoring.ts';

// Verdicts that come from no move: a host's ruling, and a file that was merged in a terminal.

const MAX_HAND_INS = 20;

/** The host accepts a typed answer that the checks failed, or takes that back. */
export interface Ruling {
  type: 'ruling';
  at: number;
  pr: number;
  chunk: number;
  /** As `gistOf` gives it. */
  gist: string;
  accepted: boolean;
}

export interface HandIn {
  type: 'hand-in';
  at: number;
  racer: string;
  pr: number;
  lines: Lines;
  report: Report;
}

/** What answers that differ only in spacing have in common. */
export function gistOf(lines: Lines): string {
  return lines
    .map((line) => line.trim().replace(/\s+/g, ' '))
    .filter(Boolean)
    .join('\n');
}

export function applyRuling(match: Match, { pr, chunk, gist, accepted }: Ruling): Match {
  if (!match.over) throw new Refusal('out-of-turn', 'End the round first.');
  const rule = (attempt: Attempt): Attempt =>
    (attempt.accepted || !attempt.report.passed) && gistOf(attempt.lines) === gist
      ? { ...attempt, accepted, report: { ...attempt.report, passed: accepted } }
      : attempt;
  const racers = Object.entries(match.racers).map(([id, racer]) => {
    if (!racer.plays[pr]) return [id, racer];
    const ruled = withPlay(racer, pr, chunk, (play) => ({ ...play, attempts: play.attempts.map(rule) }));
    return [id, scored(ruled, match.deal, match.settings.scoring)];
  });
  return { ...match, racers: Object.fromEntries(racers) };
}

/** Files are handed in whole and in any order, so each puzzle of the match has one chunk. */
export function afterHandIn(match: Match, racer: Racer, { at, pr, lines, report }: HandIn): Racer {
  checkClock(match, racer, at);
  const plays = match.deal.map((puzzle, index) => racer.plays[index] ?? freshPlays(puzzle));
  const earlier = plays[pr]?.[0]?.attempts ?? [];
  if (earlier.some((attempt) => attempt.report.passed))
    throw new Refusal('repeated', 'You have already handed this in, and it passed.');
  if (earlier.length >= MAX_HAND_INS)
    throw new Refusal('not-allowed', `A puzzle may be handed in at most ${MAX_HAND_INS} times.`);

  const attempts = [...earlier, { lines, report, elapsedMs: at - racer.since, helpCost: 0 }];
  const next = withPlay({ ...racer, plays, since: at }, pr, 0, (play) => ({ ...play, attempts }));
  const done = next.plays.flat().every((play) => ['right', 'fixed'].includes(statusOf(play)));
  const finish = { pr: plays.length - 1, stage: 'done', finishedAt: at } as const;
  return scored(done ? { ...next, ...finish } : next, match.deal, match.settings.scoring);
}
