import { languageOf } from '../languages/languages.ts';
import type { Lines } from '../merge/lines.ts';
import { shownLines } from '../puzzle/key.ts';
import type { Verdict } from '../puzzle/verdict.ts';
import { squeezeLines } from '../puzzle/whitespace.ts';
import { Refusal } from '../refusal.ts';
import { checkClock } from './clock.ts';
import { type Attempt, freshPlays, type Racer, statusOf, withPlay } from './racer.ts';
import { scored } from './scoring.ts';
import type { Match } from './state.ts';
import { mapRacers } from './state.ts';

// Verdicts that come from no move: a host's ruling, and a file that was merged in a terminal.

/** The host accepts a typed answer that the checks failed, or takes that back. */
export interface Ruling {
  type: 'ruling';
  at: number;
  pr: number;
  chunk: number;
  /** As `gistOf` gives it. */
  gist: string;
  /** As `gistOf` was given it. Logs of format 1 have none. */
  path?: string;
  accepted: boolean;
}

export interface HandIn {
  type: 'hand-in';
  at: number;
  racer: string;
  pr: number;
  lines: Lines;
  report: Verdict;
}

/** An answer without its spacing, so that one ruling covers all who typed the same. A file's path may say that indentation counts. */
export function gistOf(lines: Lines, path?: string): string {
  if (path && !languageOf(path).ignoredSpace.includes('indentation'))
    return squeezeLines(path, lines).filter(Boolean).join('\n');
  return lines
    .map((line) => line.trim().replace(/\s+/g, ' '))
    .filter(Boolean)
    .join('\n');
}

export function applyRuling(match: Match, { pr, chunk, gist, path, accepted }: Ruling): Match {
  if (!match.over) throw new Refusal('ruling-too-soon');
  const rule = (attempt: Attempt): Attempt =>
    (attempt.accepted || !attempt.report.passed) && gistOf(shownLines(attempt), path) === gist
      ? { ...attempt, accepted, report: { ...attempt.report, passed: accepted } }
      : attempt;
  const ruled = (racer: Racer): Racer =>
    withPlay(racer, pr, chunk, (play) => ({ ...play, attempts: play.attempts.map(rule) }));
  return {
    ...match,
    racers: mapRacers(match, (racer) => (racer.plays[pr] ? scored(ruled(racer), match) : racer)),
  };
}

/** Files are handed in whole and in any order, so each puzzle of the match has one chunk. */
export function afterHandIn(match: Match, racer: Racer, { at, pr, lines, report }: HandIn): Racer {
  checkClock(match, racer, at);
  const plays = match.deal.map((puzzle, index) => racer.plays[index] ?? freshPlays(puzzle));
  const earlier = plays[pr]?.[0]?.attempts ?? [];
  if (earlier.some((attempt) => attempt.report.passed)) throw new Refusal('already-passed');
  const limit = match.rules.maxHandIns;
  if (earlier.length >= limit) throw new Refusal('too-many-hand-ins', { limit });

  const attempts: Attempt[] = [
    ...earlier,
    { lines, by: 'typed', report, elapsedMs: at - racer.since, helpCost: 0 },
  ];
  const next = withPlay({ ...racer, plays, since: at }, pr, 0, (play) => ({ ...play, attempts }));
  const done = next.plays.flat().every((play) => ['right', 'fixed'].includes(statusOf(play)));
  const finish = { pr: plays.length - 1, stage: 'done', finishedAt: at } as const;
  return scored(done ? { ...next, ...finish } : next, match);
}
