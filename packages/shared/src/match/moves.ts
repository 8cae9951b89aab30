import { sameLines } from '../merge/lines.ts';
import { applyResolution, type Resolution } from '../merge/resolution.ts';
import { Refusal } from '../protocol/refusal.ts';
import { chunkAt, type Puzzle } from '../puzzle/puzzle.ts';
import type { Report } from '../puzzle/report.ts';
import { checkClock } from './clock.ts';
import { HINT_STEPS } from './hints.ts';
import type { Match } from './match.ts';
import {
  type Advice,
  type Attempt,
  currentChunk,
  currentPlays,
  freshPlays,
  type Racer,
  type Stage,
  statusOf,
  withPlay,
} from './racer.ts';
import { HELP_COST, scored } from './scoring.ts';

export const FIX_WAIT_MS = 2000;
const MAX_FIXES = 2;
const TRIES_PER_FIX = 2;
/** The most that a slow line is allowed for, so that faking one gains next to nothing. */
export const MAX_LAG_MS = 300;

export type Action =
  { action: 'auto-merge' | 'next' | 'hint' | 'ask' } | { action: 'resolve'; resolution: Resolution };

/** A move names the pull request and step that it answers, so a repeated or late one is harmless. */
export type Move = Action & { pr: number; step: number };

/** What the server found out for a move, which the fold cannot compute. */
export interface Findings {
  /** Of a resolution, or of advice that is sure enough to be applied. */
  report?: Report;
  advice?: Advice;
  strategy?: string;
  /** The racer's measured round trip. */
  lagMs?: number;
}

export interface MoveEvent extends Findings {
  type: 'move';
  at: number;
  racer: string;
  move: Move;
}

const ALLOWED: Record<Action['action'], readonly Stage[]> = {
  'auto-merge': ['merge'],
  resolve: ['resolve', 'fix'],
  hint: ['resolve', 'fix'],
  ask: ['resolve'],
  next: ['landed'],
};

const EXPECTED: Record<Stage, string> = {
  merge: 'Auto-merge comes first.',
  resolve: 'A chunk is waiting to be resolved.',
  fix: 'A chunk is waiting to be fixed.',
  landed: 'This pull request has landed.',
  done: 'You have finished.',
};

/** Throws a `Refusal` unless the move can be made now. */
export function checkMove(match: Match, racer: Racer, move: Move, at: number): void {
  checkClock(match, racer, at);
  const lead = move.pr - racer.pr || move.step - racer.step;
  if (lead < 0) throw new Refusal('repeated', 'That step was already answered.');
  if (lead > 0) throw new Refusal('out-of-turn', 'That step has not been reached.');
  if (!ALLOWED[move.action].includes(racer.stage)) throw new Refusal('out-of-turn', EXPECTED[racer.stage]);

  const play = currentPlays(racer)[currentChunk(racer) ?? 0];
  if (move.action === 'resolve' && racer.stage === 'fix' && at < racer.since)
    throw new Refusal('too-early', 'Read the failing check first.');
  if (move.action === 'hint') {
    if (!match.settings.hints) throw new Refusal('not-allowed', 'Hints are off in this race.');
    if (play?.hints === HINT_STEPS)
      throw new Refusal('not-allowed', 'There are no more hints for this chunk.');
  }
  if (move.action === 'ask') {
    if (!match.settings.ask) throw new Refusal('not-allowed', 'Asking the AI is off in this race.');
    if (play?.advice) throw new Refusal('not-allowed', 'The AI has already answered for this chunk.');
  }
}

export function afterMove(match: Match, racer: Racer, puzzle: Puzzle, event: MoveEvent): Racer {
  checkMove(match, racer, event.move, event.at);
  const moved = advance(match, { ...racer, step: racer.step + 1 }, puzzle, event);
  const finished = moved.stage === 'landed' && moved.pr === match.deal.length - 1;
  return finished ? { ...moved, finishedAt: event.at } : moved;
}

function advance(match: Match, racer: Racer, puzzle: Puzzle, event: MoveEvent): Racer {
  const { move, at, advice } = event;
  const index = currentChunk(racer) ?? 0;
  switch (move.action) {
    case 'auto-merge':
      return { ...racer, stage: puzzle.answers.length ? 'resolve' : 'landed' };
    case 'hint':
      return withPlay(racer, racer.pr, index, (play) => ({ ...play, hints: play.hints + 1 }));
    case 'ask': {
      if (!advice) throw new TypeError('The AI must have answered before its advice is applied');
      const advised = withPlay(racer, racer.pr, index, (play) => ({ ...play, advice }));
      return advice.sure ? attempt(match, advised, index, advice.lines, event) : advised;
    }
    case 'resolve':
      return attempt(
        match,
        racer,
        index,
        applyResolution(chunkAt(puzzle, index).chunk, move.resolution),
        event,
      );
    case 'next': {
      const next = match.deal[racer.pr + 1];
      if (!next) return { ...racer, stage: 'done' };
      const plays = [...racer.plays, freshPlays(next)];
      return { ...racer, pr: racer.pr + 1, step: 0, stage: 'merge', plays, judged: null, since: at };
    }
  }
}

function attempt(
  match: Match,
  racer: Racer,
  index: number,
  lines: Attempt['lines'],
  { at, report, strategy, lagMs = 0 }: MoveEvent,
): Racer {
  if (!report) throw new TypeError('A resolution must be judged before it is applied');
  const tried = withPlay({ ...racer, judged: index }, racer.pr, index, (play) => {
    const { advice, hints, attempts } = play;
    const made: Attempt = {
      lines,
      report,
      strategy: advice && sameLines(advice.lines, lines) ? advice.strategy : strategy,
      elapsedMs: Math.max(0, at - racer.since - Math.min(lagMs, MAX_LAG_MS)),
      helpCost: hints * HELP_COST.hint + (advice ? HELP_COST.ask : 0),
    };
    return { ...play, attempts: [...attempts, made] };
  });
  return moveOn(scored(tried, match.deal, match.settings.scoring), at);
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
