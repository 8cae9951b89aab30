import { z } from 'zod';
import { languageOf } from '../languages/languages.ts';
import { indentLike, type Lines, sameLines, toLines, toText } from '../merge/lines.ts';
import type { Check } from '../puzzle/key.ts';
import { ContentError, checkFields, MAX_LINE_LENGTH, withOneOutcome } from '../puzzle/puzzle-file.ts';
import {
  both,
  type Duel,
  type DuelRound,
  MAIN_BRANCH,
  MAX_PROGRAM,
  MERGES_FOLDER,
  type Ticket,
  tidied,
} from './duel.ts';

const MAX_DUEL_ROUNDS = 5;

const oneLine = z.string().trim().min(1).max(MAX_LINE_LENGTH).regex(/^.*$/, 'must be one line');
const prose = z.string().trim().min(1).max(1000);
const program = z.string().min(1).max(MAX_PROGRAM);
const Checks = z
  .array(withOneOutcome(z.strictObject(checkFields)))
  .min(1)
  .max(10);

const Edit = z.strictObject({
  replace: program.describe("Whole lines that stand once in the round's base. Indentation is ignored."),
  with: z.string().max(MAX_PROGRAM).describe('Indented to fit the replaced lines, so start in any column.'),
});

const Change = z
  .strictObject({
    text: program.optional().describe('The whole file.'),
    edits: z.array(Edit).min(1).max(10).optional().describe('In place of text: what differs from the base.'),
  })
  .refine(({ text, edits }) => !text !== !edits, 'a change needs either "text" or "edits"');

const TicketEntry = z.strictObject({
  title: oneLine.describe('The commit message. The partner sees it too.'),
  branch: oneLine.regex(/^\w[\w-]*(\/\w[\w-]*)*$/, 'must be a branch name, such as feature/coupons'),
  text: prose.describe('Two or three plain sentences that say all that the checks ask for.'),
  checks: Checks,
  changes: z.array(Change).min(3, 'a ticket needs at least three different right changes').max(8),
});

const RoundEntry = z.strictObject({
  tickets: z.array(TicketEntry).length(2, 'a round has two tickets'),
  merged: program.describe('The model merge: the whole file with both tickets done. The next base.'),
  why: prose.describe('Shown after the merge: where the tickets meet, and what a right merge keeps.'),
});

export const DuelFile = z.strictObject({
  title: oneLine,
  path: oneLine
    .regex(/^(\w[\w.-]*\/)*\w[\w.-]*$/, 'must be a plain relative path, such as shop/cart.py')
    .refine((path) => languageOf(path).runtime, 'must be a JavaScript, TypeScript or Python file'),
  base: program.describe('The program that both players start from.'),
  checks: Checks.describe('What the base does, and must still do after every round.'),
  rounds: z.array(RoundEntry).min(1).max(MAX_DUEL_ROUNDS),
});
export type DuelFile = z.infer<typeof DuelFile>;

type Keys = PropertyKey[];

/** Works out each round's base and every change as a whole file. Throws a `ContentError` where it cannot. */
export function duelFrom(id: string, file: DuelFile): Duel {
  const names = new Set<string>();
  const readChecks = (entries: DuelFile['checks'], at: Keys): Check[] =>
    entries.map((entry, index) => {
      if (names.has(entry.name))
        throw new ContentError([...at, 'checks', index, 'name'], 'another check of this duel has this name');
      names.add(entry.name);
      return { ...entry, for: 'merge' };
    });

  const branches = [MAIN_BRANCH, MERGES_FOLDER];
  const takeBranch = (branch: string, at: Keys): void => {
    // Git keeps a branch as a file, so one cannot also be another's folder.
    const holds = (outer: string, inner: string): boolean =>
      `${inner}/`.toLowerCase().startsWith(`${outer}/`.toLowerCase());
    const rival = branches.find((other) => holds(other, branch) || holds(branch, other));
    if (rival) throw new ContentError([...at, 'branch'], `git cannot hold it beside this duel's "${rival}"`);
    branches.push(branch);
  };

  let base = tidied(file.base);
  let checks = readChecks(file.checks, []);
  const rounds = file.rounds.map((entry, index): DuelRound => {
    const tickets = both((place): Ticket => {
      const ticket = entry.tickets[place] as z.infer<typeof TicketEntry>;
      const at = ['rounds', index, 'tickets', place];
      takeBranch(ticket.branch, at);
      return { ...ticket, checks: readChecks(ticket.checks, at), changes: readChanges(base, ticket, at) };
    });
    const round = { base, checks, tickets, merged: tidied(entry.merged), why: entry.why };
    base = round.merged;
    checks = [...checks, ...tickets.flatMap((ticket) => ticket.checks)];
    return round;
  });
  return { id, title: file.title, path: file.path, rounds };
}

function readChanges(base: string, { changes }: z.infer<typeof TicketEntry>, at: Keys): string[] {
  const texts = changes.map(({ text, edits = [] }, index) =>
    tidied(text ?? toText(edited(toLines(base), edits, [...at, 'changes', index, 'edits']))),
  );
  const bare = texts.map((text) => text.replace(/\s/g, ''));
  const twin = bare.findIndex((text, index) => bare.indexOf(text) < index);
  if (twin >= 0) throw new ContentError([...at, 'changes', twin], 'is the same as an earlier change');
  return texts;
}

function edited(base: Lines, edits: z.infer<typeof Edit>[], at: Keys): Lines {
  const trimmed = (lines: Lines): Lines => lines.map((line) => line.trim());
  const placed = edits.map((edit, index) => {
    const sought = trimmed(toLines(edit.replace));
    const linesAt = (start: number): Lines => base.slice(start, start + sought.length);
    const starts = [...base.keys()].filter((start) => sameLines(trimmed(linesAt(start)), sought));
    const [from] = starts;
    if (from === undefined || starts.length > 1)
      throw new ContentError(
        [...at, index, 'replace'],
        `these lines stand ${starts.length} times in the round's base, and must stand once`,
      );
    return { index, from, count: sought.length, lines: indentLike(toLines(edit.with), linesAt(from)) };
  });

  let lines = base;
  let end = base.length;
  for (const edit of placed.sort((a, b) => b.from - a.from)) {
    if (edit.from + edit.count > end) throw new ContentError([...at, edit.index], 'overlaps another edit');
    lines = lines.toSpliced(edit.from, edit.count, ...edit.lines);
    end = edit.from;
  }
  return lines;
}
