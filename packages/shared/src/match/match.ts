import { applyResolution, type Resolution } from '../merge/resolution.ts';
import { Refusal } from '../protocol/refusal.ts';
import { chunkAt, type Puzzle } from '../puzzle/puzzle.ts';
import type { Report } from '../puzzle/report.ts';
import { HINT_STEPS } from './hints.ts';
import {
  type Attempt,
  currentChunk,
  currentPlays,
  freshPlays,
  type Play,
  type Racer,
  type Stage,
  statusOf,
} from './racer.ts';
import { scoreFirstTry } from './scoring.ts';
import type { Settings } from './settings.ts';

export const FIX_WAIT_MS = 2000;
const MAX_FIXES = 2;
const TRIES_PER_FIX = 2;

export type Action =
  { action: 'auto-merge' | 'next' | 'hint' } | { action: 'resolve'; resolution: Resolution };

/** A move names the pull request and step that it answers, so a repeated or late one is harmless. */
export type Move = Action & { pr: number; step: number };

/** What the server found out for a move, which the fold cannot compute. */
export interface Findings {
  report?: Report;
  strategy?: string;
}

export interface MoveEvent extends Findings {
  type: 'move';
  at: number;
  racer: string;
  move: Move;
}

export type MatchEvent = MoveEvent | { type: 'end'; at: number };

export interface Match {
  settings: Settings;
  deal: readonly Puzzle[];
  racers: Record<string, Racer>;
  startsAt: number;
  /** Null when untimed. */
  endsAt: number | null;
  over: boolean;
}

const ALLOWED: Record<Action['action'], readonly Stage[]> = {
  'auto-merge': ['merge'],
  resolve: ['resolve', 'fix'],
  hint: ['resolve', 'fix'],
  next: ['landed'],
};

const EXPECTED: Record<Stage, string> = {
  merge: 'Auto-merge comes first.',
  resolve: 'A chunk is waiting to be resolved.',
  fix: 'A chunk is waiting to be fixed.',
  landed: 'This pull request has landed.',
  done: 'You have finished.',
};

export function createMatch(
  settings: Settings,
  deal: readonly Puzzle[],
  racerIds: string[],
  startsAt: number,
): Match {
  const racer: Racer = {
    ...{ pr: 0, step: 0, stage: 'merge', judged: null, score: 0, streak: 0, finishedAt: null },
    plays: deal.slice(0, 1).map(freshPlays),
    since: startsAt,
  };
  return {
    settings,
    deal,
    racers: Object.fromEntries(racerIds.map((id) => [id, racer])),
    startsAt,
    endsAt: settings.seconds ? startsAt + settings.seconds * 1000 : null,
    over: false,
  };
}

/** A racer, and the pull request that is in front of them. */
export function positionOf(match: Match, racerId: string): { racer: Racer; puzzle: Puzzle } {
  const racer = match.racers[racerId];
  const puzzle = racer && match.deal[racer.pr];
  if (!racer || !puzzle)
    throw new Refusal('out-of-turn', 'You are not in this race. You can join the next one.');
  return { racer, puzzle };
}

/** Throws a `Refusal` unless the move can be made now. */
export function checkMove(match: Match, racerId: string, move: Move, at: number): void {
  const { racer } = positionOf(match, racerId);
  if (match.over || at > (match.endsAt ?? at)) throw new Refusal('out-of-turn', 'The race is over.');
  if (at < match.startsAt) throw new Refusal('too-early', 'The race has not started.');

  const lead = move.pr - racer.pr || move.step - racer.step;
  if (lead < 0) throw new Refusal('repeated', 'That step was already answered.');
  if (lead > 0) throw new Refusal('out-of-turn', 'That step has not been reached.');
  if (!ALLOWED[move.action].includes(racer.stage)) throw new Refusal('out-of-turn', EXPECTED[racer.stage]);

  if (move.action === 'resolve' && at < racer.since)
    throw new Refusal('too-early', 'Read the failing check first.');
  if (move.action === 'hint') {
    const taken = currentPlays(racer)[currentChunk(racer) ?? 0]?.hints;
    if (!match.settings.hints) throw new Refusal('not-allowed', 'Hints are off in this race.');
    if (taken === HINT_STEPS) throw new Refusal('not-allowed', 'There are no more hints for this chunk.');
  }
}

/** The one way that a match changes, for people and the AI alike. Throws a `Refusal` for an illegal move. */
export function applyEvent(match: Match, event: MatchEvent): Match {
  if (event.type === 'end') return { ...match, over: true };
  checkMove(match, event.racer, event.move, event.at);
  const { racer, puzzle } = positionOf(match, event.racer);
  const moved = advance(match, { ...racer, step: racer.step + 1 }, puzzle, event);
  const finished = moved.stage === 'landed' && moved.pr === match.deal.length - 1;
  return {
    ...match,
    racers: { ...match.racers, [event.racer]: finished ? { ...moved, finishedAt: event.at } : moved },
  };
}

function advance(
  match: Match,
  racer: Racer,
  puzzle: Puzzle,
  { move, at, report, strategy }: MoveEvent,
): Racer {
  const index = currentChunk(racer) ?? 0;
  switch (move.action) {
    case 'auto-merge':
      return { ...racer, stage: puzzle.answers.length ? 'resolve' : 'landed' };
    case 'hint':
      return withPlay(racer, index, (play) => ({ ...play, hints: play.hints + 1 }));
    case 'resolve': {
      if (!report) throw new TypeError('A resolution must be judged before it is applied');
      const lines = applyResolution(chunkAt(puzzle, index).chunk, move.resolution);
      return moveOn(attempt(racer, puzzle, index, { lines, report, strategy }, at), at);
    }
    case 'next': {
      const next = match.deal[racer.pr + 1];
      if (!next) return { ...racer, stage: 'done' };
      const plays = [...racer.plays, freshPlays(next)];
      return { ...racer, pr: racer.pr + 1, step: 0, stage: 'merge', plays, judged: null, since: at };
    }
  }
}

function withPlay(racer: Racer, index: number, change: (play: Play) => Play): Racer {
  const plays = currentPlays(racer).map((play, other) => (other === index ? change(play) : play));
  return { ...racer, plays: racer.plays.with(racer.pr, plays) };
}

function attempt(racer: Racer, puzzle: Puzzle, index: number, made: Attempt, at: number): Racer {
  const { points, streak } =
    racer.stage === 'fix'
      ? { points: 0, streak: racer.streak }
      : scoreFirstTry({
          answer: chunkAt(puzzle, index).answer,
          right: made.report.passed,
          elapsedMs: at - racer.since,
          streak: racer.streak,
          hints: currentPlays(racer)[index]?.hints ?? 0,
        });
  const score = Math.max(0, racer.score + points);
  return withPlay({ ...racer, score, streak, judged: index }, index, (play) => ({
    ...play,
    attempts: [...play.attempts, made],
    points: play.points + score - racer.score,
  }));
}

/** On to the next chunk, into FIXING, or to the landing. */
function moveOn(racer: Racer, at: number): Racer {
  const plays = currentPlays(racer);
  if (plays.some((play) => statusOf(play) === 'unresolved')) return { ...racer, since: at };

  const wrong = plays.filter((play) => statusOf(play) === 'wrong');
  const fixes = wrong.slice(0, MAX_FIXES).filter((play) => play.attempts.length <= TRIES_PER_FIX);
  const settled = plays.map((play) =>
    wrong.includes(play) && !fixes.includes(play) ? { ...play, revealed: true } : play,
  );
  return {
    ...racer,
    plays: racer.plays.with(racer.pr, settled),
    stage: fixes.length ? 'fix' : 'landed',
    since: fixes.length ? at + FIX_WAIT_MS : at,
  };
}
