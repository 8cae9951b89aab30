import { gistOf } from '../match/marking.ts';
import { type Attempt, judgedOf } from '../match/racer.ts';
import type { Lines } from '../merge/lines.ts';
import { applyPick, type Pick as ChunkPick, picksGiving } from '../merge/resolution.ts';
import { shownLines } from '../puzzle/key.ts';
import { conflictAt, isChoice, type Puzzle } from '../puzzle/puzzle.ts';
import { modelResolved } from '../puzzle/solution.ts';
import type { Verdict } from '../puzzle/verdict.ts';
import { type PuzzleView, puzzleView } from '../puzzle/view.ts';
import { picksFor } from '../puzzle/whole/choices.ts';
import { hash } from '../random.ts';
import type { Class } from './class.ts';
import { roundAt } from './class.ts';

/** All who gave the same answer, spacing aside. It names nobody. */
export interface AnswerGroup {
  id: number;
  /** Null if it was typed. Named by the sides of the debrief, whichever way round a learner had them. */
  pick: ChunkPick | null;
  lines: Lines;
  firstTries: number;
  laterTries: number;
  right: boolean;
  /** Right by the host's ruling. */
  accepted: boolean;
  /** Null for a pick that nobody made. */
  report: Verdict | null;
}

export interface ChunkDebrief {
  /** The picks, then typed answers, the commonest first. */
  groups: AnswerGroup[];
  answer: Lines;
  why: string;
}

export interface Debrief extends PuzzleView, Pick<Puzzle, 'title'> {
  /** From 0. */
  round: number;
  pr: number;
  chunks: ChunkDebrief[];
}

export function debriefOf(state: Class, round: number, pr: number): Debrief | null {
  const { deal, match } = roundAt(state, round);
  const puzzle = deal[pr];
  if (!puzzle) return null;
  const chunks = puzzle.key.answers.map(({ why }, index) => ({
    why,
    answer: shownLines(modelResolved(puzzle, index)),
    groups: group(
      puzzle,
      index,
      state.roster.seats.map(({ id }) => match?.racers[id]?.plays[pr]?.[index]?.attempts ?? []),
    ),
  }));
  return { ...puzzleView(puzzle), title: puzzle.title, round, pr, chunks };
}

function group(puzzle: Puzzle, index: number, byLearner: Attempt[][]): AnswerGroup[] {
  const { kind, chunk, answer, file } = conflictAt(puzzle, index);
  const groups = new Map<string, AnswerGroup>();
  const picks = kind === 'content' || kind === 'add/add' || isChoice(kind) ? picksFor(kind) : [];
  const groupFor = (lines: Lines, right: boolean, accepted: boolean): AnswerGroup => {
    const giving = picksGiving(chunk, lines);
    const pick =
      (isChoice(kind)
        ? giving.find((other) => picks.includes(other))
        : kind === 'broken-tree'
          ? null
          : giving[0]) ?? null;
    // Spacing can decide a verdict, as in YAML, and then it parts the groups.
    const key = pick ?? `${right && !accepted} ${gistOf(lines, file.path)}`;
    const found = groups.get(key) ?? {
      id: hash(key),
      pick,
      lines,
      right,
      accepted,
      firstTries: 0,
      laterTries: 0,
      report: null,
    };
    groups.set(key, found);
    return found;
  };

  for (const pick of picks) groupFor(applyPick(chunk, pick), answer.accepted.includes(pick), false);
  for (const attempts of byLearner) {
    const [firstTry] = judgedOf(attempts);
    for (const [number, attempt] of attempts.entries()) {
      const { by, report, accepted = false } = attempt;
      if (by === 'avoided') continue;
      const found = groupFor(shownLines(attempt), report.passed, accepted);
      found.report ??= report;
      found[number && attempt !== firstTry ? 'laterTries' : 'firstTries']++;
    }
  }
  const all = [...groups.values()];
  const typed = all.filter(({ pick }) => !pick).sort((a, b) => b.firstTries - a.firstTries);
  return [...all.filter(({ pick }) => pick), ...typed];
}
