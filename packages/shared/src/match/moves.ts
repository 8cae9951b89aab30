import { LIMITS } from '../limits.ts';
import { sameLines } from '../merge/lines.ts';
import type { Resolved } from '../puzzle/key.ts';
import { conflictAt, conflictsOf, isInText, type Puzzle } from '../puzzle/puzzle.ts';
import type { Verdict } from '../puzzle/verdict.ts';
import { type AnyResolution, resolvedBy } from '../puzzle/whole/choices.ts';
import type { Onward } from '../puzzle/whole/rebase.ts';
import { Refusal } from '../refusal.ts';
import { checkClock } from './clock.ts';
import { HINT_STEPS } from './hints.ts';
import {
  type Advice,
  type Attempt,
  conflictsInHand,
  currentChunk,
  currentPlays,
  freshPlays,
  freshRebase,
  type Play,
  type Racer,
  type Stage,
  stageAfterConflicts,
  standingAttempts,
  statusOf,
  withPlay,
} from './racer.ts';
import { afterAborting, afterContinuing } from './rebase.ts';
import type { Rules } from './rules.ts';
import { scored } from './scoring.ts';
import { type Match, puzzleFor } from './state.ts';

export type Action =
  | { action: 'auto-merge' | 'next' | 'hint' | 'ask' }
  | { action: 'continue' | 'skip' | 'abort' }
  | { action: 'resolve'; resolution: AnyResolution };

/** A move names the pull request and step that it answers, so a repeated or late one is harmless. */
export type Move = Action & { pr: number; step: number };

/** What the server found out for a move. It is stored with the move, since a pure reducer cannot work it out. */
export interface Findings {
  /** Of a resolution, a skip, advice that is sure enough to be applied, or the auto-merge of a broken tree. */
  report?: Verdict;
  /** Of a rebase that is continued, or rightly skipped. */
  onward?: Onward;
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
  continue: ['continue'],
  skip: ['resolve', 'fix'],
  abort: ['resolve', 'fix', 'continue'],
};

/** Throws a `Refusal` unless the move can be made now. */
export function checkMove(match: Match, racer: Racer, move: Move, at: number): void {
  checkClock(match, racer, at);
  const lead = move.pr - racer.pr || move.step - racer.step;
  if (lead < 0) throw new Refusal('step-answered');
  if (lead > 0) throw new Refusal('step-not-reached');
  if (!ALLOWED[move.action].includes(racer.stage)) throw new Refusal('wrong-stage', { stage: racer.stage });

  const index = currentChunk(racer) ?? 0;
  const play = currentPlays(racer)[index];
  if ((move.action === 'skip' || move.action === 'abort') && !racer.rebase)
    throw new Refusal('no-such-choice');
  if (move.action === 'abort' && racer.rebase?.aborts === LIMITS.aborts)
    throw new Refusal('too-many-aborts', { limit: LIMITS.aborts });
  if ((move.action === 'resolve' || move.action === 'skip') && racer.stage === 'fix' && at < racer.since)
    throw new Refusal('fix-too-soon');
  if (move.action === 'hint') {
    if (!match.settings.hints) throw new Refusal('hints-off');
    if (play?.hints === HINT_STEPS) throw new Refusal('no-more-hints');
  }
  if (move.action === 'ask') {
    if (!match.settings.ask) throw new Refusal('ask-off');
    if (play?.advice) throw new Refusal('already-asked');
    if (!isInText(conflictAt(puzzleFor(match, racer, racer.pr), index).kind))
      throw new Refusal('no-such-choice');
  }
}

/** What a resolution makes of the racer's current conflict. */
export function resolvedFor(racer: Racer, puzzle: Puzzle, resolution: AnyResolution): Resolved {
  const index = currentChunk(racer) ?? 0;
  const earlier = racer.stage === 'fix' ? currentPlays(racer)[index]?.attempts.at(-1) : undefined;
  return resolvedBy(conflictAt(puzzle, index), resolution, earlier);
}

export function afterMove(match: Match, racer: Racer, puzzle: Puzzle, event: MoveEvent): Racer {
  checkMove(match, racer, event.move, event.at);
  const moved = advance(match, { ...racer, step: racer.step + 1 }, puzzle, event);
  const finished = moved.stage === 'landed' && moved.pr === match.deal.length - 1;
  return finished ? { ...moved, finishedAt: event.at } : moved;
}

function advance(match: Match, racer: Racer, puzzle: Puzzle, event: MoveEvent): Racer {
  const { move, at, advice, report, onward } = event;
  const index = currentChunk(racer) ?? 0;
  switch (move.action) {
    case 'auto-merge': {
      const merged: Racer = { ...racer, stage: puzzle.key.answers.length ? 'resolve' : 'landed' };
      const broken = conflictsOf(puzzle).find(({ kind }) => kind === 'broken-tree');
      return broken
        ? withPlay(merged, racer.pr, broken.index, (play) => ({ ...play, symptom: report }))
        : merged;
    }
    case 'hint':
      return withPlay(racer, racer.pr, index, (play) => ({ ...play, hints: play.hints + 1 }));
    case 'ask': {
      if (!advice) throw new TypeError('The AI must have answered before its advice is applied');
      const advised = withPlay(racer, racer.pr, index, (play) => ({ ...play, advice }));
      return advice.sure
        ? moveOn(
            attempt(match, advised, index, { lines: advice.lines, by: 'advice' }, event),
            event,
            match.rules,
          )
        : advised;
    }
    case 'resolve': {
      const { resolution } = move;
      const { kind, proposal } = conflictAt(puzzle, index);
      const resolved = resolvedFor(racer, puzzle, resolution);
      const isApproval = kind === 'content' && proposal !== null && sameLines(proposal, resolved.lines);
      const by =
        'pick' in resolution
          ? resolution.pick
          : 'regenerate' in resolution
            ? 'regenerate'
            : isApproval
              ? 'approved'
              : 'typed';
      return moveOn(attempt(match, racer, index, { ...resolved, by }, event), event, match.rules);
    }
    case 'skip': {
      const skip = (sofar: Racer, skipped: number): Racer =>
        attempt(match, sofar, skipped, { lines: conflictAt(puzzle, skipped).chunk.local, by: 'skip' }, event);
      // A skip that loses work is a wrong answer like any other, and one that loses none answers the whole stop.
      if (!onward) return moveOn(skip(racer, index), event, match.rules);
      return scored(
        afterContinuing(conflictsInHand(racer).reduce(skip, racer), puzzle, 'skip', onward, at),
        match,
      );
    }
    case 'continue':
      if (!onward) throw new TypeError('The next commits must be replayed before a rebase goes on');
      return scored(afterContinuing(racer, puzzle, 'continue', onward, at), match);
    case 'abort':
      return afterAborting(racer, match.deal[racer.pr] as Puzzle, at);
    case 'next': {
      const next = match.deal[racer.pr + 1];
      if (!next) return { ...racer, stage: 'done' };
      const plays = [...racer.plays, freshPlays(next)];
      return {
        ...racer,
        pr: racer.pr + 1,
        step: 0,
        stage: 'merge',
        plays,
        judged: null,
        since: at,
        rebase: freshRebase(next),
      };
    }
  }
}

function attempt(
  match: Match,
  racer: Racer,
  index: number,
  given: Resolved & Pick<Attempt, 'by'>,
  { at, report, strategy, lagMs = 0 }: MoveEvent,
): Racer {
  if (!report) throw new TypeError('A resolution must be judged before it is applied');
  const { rules } = match;
  const tried = withPlay({ ...racer, judged: index }, racer.pr, index, (play) => {
    const { advice, hints, attempts } = play;
    const made: Attempt = {
      ...given,
      report,
      strategy: advice && sameLines(advice.lines, given.lines) ? advice.strategy : strategy,
      elapsedMs: Math.max(0, at - racer.since - Math.min(lagMs, rules.maxLagMs)),
      helpCost: hints * rules.hintCost + (advice ? rules.askCost : 0),
    };
    return { ...play, attempts: [...attempts, made] };
  });
  return scored(tried, match);
}

/** After an attempt, the racer goes to the next chunk, goes into FIXING, or lands the pull request. */
function moveOn(racer: Racer, event: MoveEvent, { maxFixes, triesPerFix, fixWaitMs }: Rules): Racer {
  const at = event.at + (event.waitedMs ?? 0);
  const plays = currentPlays(racer);
  const inHand = conflictsInHand(racer).map((index) => plays[index] as Play);
  if (inHand.some((play) => statusOf(play) === 'unresolved')) return { ...racer, since: at };

  const wrong = inHand.filter((play) => statusOf(play) === 'wrong');
  const fixes = wrong.slice(0, maxFixes).filter((play) => standingAttempts(play).length <= triesPerFix);
  const shown = plays.map((play) =>
    wrong.includes(play) && !fixes.includes(play) ? { ...play, revealed: true } : play,
  );
  return {
    ...racer,
    plays: racer.plays.with(racer.pr, shown),
    stage: fixes.length ? 'fix' : stageAfterConflicts(racer),
    since: fixes.length ? at + fixWaitMs : at,
  };
}
