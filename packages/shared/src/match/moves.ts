import { sameLines } from '../merge/lines.ts';
import { applyResolution, type Resolution } from '../merge/resolution.ts';
import { conflictAt, type Puzzle } from '../puzzle/puzzle.ts';
import type { Verdict } from '../puzzle/verdict.ts';
import { Refusal } from '../refusal.ts';
import { checkClock } from './clock.ts';
import { HINT_STEPS } from './hints.ts';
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
import type { Rules } from './rules.ts';
import { scored } from './scoring.ts';
import type { Match } from './state.ts';

export type Action =
  { action: 'auto-merge' | 'next' | 'hint' | 'ask' } | { action: 'resolve'; resolution: Resolution };

/** A move names the pull request and step that it answers, so a repeated or late one is harmless. */
export type Move = Action & { pr: number; step: number };

/** What the server found out for a move. It is stored with the move, since a pure reducer cannot work it out. */
export interface Findings {
  /** Of a resolution, or of advice that is sure enough to be applied. */
  report?: Verdict;
  advice?: Advice;
  strategy?: string;
  /** The racer's measured round trip. */
  lagMs?: number;
  /** How long the verdict took, if it had to wait for a runtime to start. The next chunk's time runs from its end. */
  waitedMs?: number;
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

/** Throws a `Refusal` unless the move can be made now. */
export function checkMove(match: Match, racer: Racer, move: Move, at: number): void {
  checkClock(match, racer, at);
  const lead = move.pr - racer.pr || move.step - racer.step;
  if (lead < 0) throw new Refusal('step-answered');
  if (lead > 0) throw new Refusal('step-not-reached');
  if (!ALLOWED[move.action].includes(racer.stage)) throw new Refusal('wrong-stage', { stage: racer.stage });

  const play = currentPlays(racer)[currentChunk(racer) ?? 0];
  if (move.action === 'resolve' && racer.stage === 'fix' && at < racer.since)
    throw new Refusal('fix-too-soon');
  if (move.action === 'hint') {
    if (!match.settings.hints) throw new Refusal('hints-off');
    if (play?.hints === HINT_STEPS) throw new Refusal('no-more-hints');
  }
  if (move.action === 'ask') {
    if (!match.settings.ask) throw new Refusal('ask-off');
    if (play?.advice) throw new Refusal('already-asked');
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
      return { ...racer, stage: puzzle.key.answers.length ? 'resolve' : 'landed' };
    case 'hint':
      return withPlay(racer, racer.pr, index, (play) => ({ ...play, hints: play.hints + 1 }));
    case 'ask': {
      if (!advice) throw new TypeError('The AI must have answered before its advice is applied');
      const advised = withPlay(racer, racer.pr, index, (play) => ({ ...play, advice }));
      return advice.sure
        ? attempt(match, advised, index, { lines: advice.lines, by: 'advice' }, event)
        : advised;
    }
    case 'resolve': {
      const { chunk, kind, proposal } = conflictAt(puzzle, index);
      const lines = applyResolution(chunk, move.resolution);
      const isApproval = kind === 'content' && proposal !== null && sameLines(proposal, lines);
      const by = 'pick' in move.resolution ? move.resolution.pick : isApproval ? 'approved' : 'typed';
      return attempt(match, racer, index, { lines, by }, event);
    }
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
  { lines, by }: Pick<Attempt, 'lines' | 'by'>,
  { at, report, strategy, lagMs = 0, waitedMs = 0 }: MoveEvent,
): Racer {
  if (!report) throw new TypeError('A resolution must be judged before it is applied');
  const { rules } = match;
  const tried = withPlay({ ...racer, judged: index }, racer.pr, index, (play) => {
    const { advice, hints, attempts } = play;
    const made: Attempt = {
      lines,
      by,
      report,
      strategy: advice && sameLines(advice.lines, lines) ? advice.strategy : strategy,
      elapsedMs: Math.max(0, at - racer.since - Math.min(lagMs, rules.maxLagMs)),
      helpCost: hints * rules.hintCost + (advice ? rules.askCost : 0),
    };
    return { ...play, attempts: [...attempts, made] };
  });
  return moveOn(scored(tried, match), at + waitedMs, rules);
}

/** After an attempt, the racer goes to the next chunk, goes into FIXING, or lands the pull request. */
function moveOn(racer: Racer, at: number, { maxFixes, triesPerFix, fixWaitMs }: Rules): Racer {
  const plays = currentPlays(racer);
  if (plays.some((play) => statusOf(play) === 'unresolved')) return { ...racer, since: at };

  const wrong = plays.filter((play) => statusOf(play) === 'wrong');
  const fixes = wrong.slice(0, maxFixes).filter((play) => play.attempts.length <= triesPerFix);
  const shown = plays.map((play) =>
    wrong.includes(play) && !fixes.includes(play) ? { ...play, revealed: true } : play,
  );
  return {
    ...racer,
    plays: racer.plays.with(racer.pr, shown),
    stage: fixes.length ? 'fix' : 'landed',
    since: fixes.length ? at + fixWaitMs : at,
  };
}
