import { gistOf } from '../match/marking.ts';
import { type Attempt, judgedOf } from '../match/racer.ts';
import type { Lines } from '../merge/lines.ts';
import { applyPick, type Pick as ChunkPick, picksGiving } from '../merge/resolution.ts';
import { type Edits, type Resolved, shownLines } from '../puzzle/key.ts';
import { conflictAt, isChoice, type PlacedConflict, type Puzzle } from '../puzzle/puzzle.ts';
import { modelResolution } from '../puzzle/solution.ts';
import type { Verdict } from '../puzzle/verdict.ts';
import { type PuzzleView, puzzleView } from '../puzzle/view.ts';
import { picksFor, regenerated } from '../puzzle/whole/choices.ts';
import { type FileView, filesBehind } from '../puzzle/whole/view.ts';
import { hash } from '../random.ts';
import { type Class, roundAt } from './class.ts';

/** All who gave the same answer, spacing aside. It names nobody. */
export interface AnswerGroup extends Resolved {
  id: number;
  /** Null if it was no pick. Named by the sides of the debrief, whichever way round a learner had them. */
  pick: ChunkPick | null;
  /** In a whole merge, what stands for the answer if it is neither a pick nor typed. */
  command?: 'regenerate' | 'skip';
  firstTries: number;
  laterTries: number;
  right: boolean;
  /** Right by the host's ruling. */
  accepted: boolean;
  /** Null for an answer that nobody gave. */
  report: Verdict | null;
}

export interface ChunkDebrief {
  /** The picks, then typed answers, the commonest first. */
  groups: AnswerGroup[];
  answer: Lines;
  /** What the answer changes in other files. */
  edits?: Edits;
  files?: FileView[];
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
  const chunks = puzzle.key.answers.map(({ why, edits }, index): ChunkDebrief => {
    const groups = groupsOf(
      puzzle,
      index,
      state.roster.seats.map(({ id }) => match?.racers[id]?.plays[pr]?.[index]?.attempts ?? []),
    );
    const files = filesBehind(conflictAt(puzzle, index), [{ edits }, ...groups]);
    return { why, answer: modelResolution(puzzle, index), edits, files, groups };
  });
  return { ...puzzleView(puzzle), title: puzzle.title, round, pr, chunks };
}

/** Whether the answer is a learner's own text, which the host may accept. */
export function isTypedAnswer({ pick, command }: AnswerGroup): boolean {
  return !pick && !command;
}

function groupsOf(puzzle: Puzzle, index: number, byLearner: Attempt[][]): AnswerGroup[] {
  const conflict = conflictAt(puzzle, index);
  const { kind, chunk, answer, file } = conflict;
  const groups = new Map<string, AnswerGroup>();
  const groupFor = (given: Omit<AnswerGroup, 'id' | 'firstTries' | 'laterTries' | 'report'>): AnswerGroup => {
    const { pick, command, right, accepted } = given;
    // Spacing can decide a verdict, as in YAML, and then it parts the groups.
    const key = pick ?? `${right && !accepted} ${command ?? gistOf(shownLines(given), file.path)}`;
    const found = groups.get(key) ?? { ...given, id: hash(key), firstTries: 0, laterTries: 0, report: null };
    groups.set(key, found);
    return found;
  };

  for (const pick of kind === 'content' || kind === 'add/add' || isChoice(kind) ? picksFor(kind) : []) {
    const lines = applyPick(chunk, pick);
    const right = answer.accepted.includes(pick);
    groupFor({ pick: pickGiving(conflict, lines), lines, right, accepted: false });
  }
  if (kind === 'generated')
    groupFor({
      pick: null,
      command: 'regenerate',
      lines: regenerated(file.path),
      right: true,
      accepted: false,
    });
  for (const attempts of byLearner) {
    const [firstTry] = judgedOf(attempts);
    for (const [number, attempt] of attempts.entries()) {
      const { by, lines, edits, report, accepted = false } = attempt;
      if (by === 'avoided') continue;
      const command = by === 'skip' || by === 'regenerate' ? by : undefined;
      const pick = command || edits ? null : pickGiving(conflict, lines);
      const found = groupFor({ pick, command, lines, edits, right: report.passed, accepted });
      found.report ??= report;
      found[number && attempt !== firstTry ? 'laterTries' : 'firstTries']++;
    }
  }
  const all = [...groups.values()];
  const typed = all.filter(isTypedAnswer).sort((a, b) => b.firstTries - a.firstTries);
  return [...all.filter((group) => !isTypedAnswer(group)), ...typed];
}

function pickGiving({ kind, chunk }: PlacedConflict, lines: Lines): ChunkPick | null {
  const giving = kind === 'broken-tree' ? [] : picksGiving(chunk, lines);
  if (!isChoice(kind)) return giving[0] ?? null;
  // Two files have no order, so keeping both is one choice whichever way round a learner had the sides.
  return picksFor(kind).find((pick) => giving.includes(pick)) ?? (giving.length ? 'both-local-first' : null);
}
