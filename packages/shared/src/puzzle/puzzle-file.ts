import { z } from 'zod';
import { SIDES } from '../merge/merge.ts';
import { PICKS } from '../merge/resolution.ts';
import { OPERATIONS } from './operation.ts';
import { ONE_FILE_TIERS } from './tiers.ts';

export const PACK_FORMAT = 2;
export const MANIFEST = 'pack.yaml';

export const MAX_LINE_LENGTH = 200;
export const MAX_FILE_LENGTH = 250_000;

export const oneLine = z.string().trim().min(1).max(MAX_LINE_LENGTH).regex(/^.*$/, 'must be one line');
export const prose = z.string().trim().min(1).max(2000);
export const fileText = z.string().max(MAX_FILE_LENGTH);
const chunkText = fileText.describe('Indented to fit the chunk, so start in any column.');

export const PackFile = z.strictObject({
  format: z.literal([1, PACK_FORMAT], `this version of Mergerace reads packs of format 1 and ${PACK_FORMAT}`),
  name: oneLine.describe('Shown in the lobby.'),
  description: prose.optional(),
});

export const checkFields = {
  name: oneLine.describe('What the check shows, as players will read it.'),
  run: prose.describe(
    "Code whose last value is compared: in the file's language if the server or a command runs that, or else JavaScript that reads file.text and file.data.",
  ),
  expect: z.unknown().optional().describe('The value that run must give.'),
  throws: oneLine
    .optional()
    .describe('In place of expect: part of the message of the error that run must throw.'),
};

export function withOneOutcome<T extends z.ZodType<{ expect?: unknown; throws?: string }>>(check: T): T {
  return check.refine(
    ({ expect, throws }) => (expect === undefined) !== (throws === undefined),
    'a check needs either "expect" or "throws"',
  );
}

export const SidedCheck = z.strictObject({
  ...checkFields,
  for: z.enum([...SIDES, 'merge']).describe('The side that must pass it alone. A merge must pass them all.'),
});

const SideEntry = z.strictObject({
  branch: oneLine,
  message: oneLine.describe('The commit message: what this side set out to do.'),
  text: fileText.describe('The whole file on this side.'),
});

export const AnswerEntry = z.strictObject({
  accepted: z
    .array(z.enum(PICKS))
    .describe('The picks that pass the checks; [] if the chunk has to be typed.'),
  why: prose.describe('Name branches, not sides: the dealer may swap them.'),
  hint: prose.optional().describe('A nudge that stops short of the answer.'),
  solutions: z.array(chunkText).max(10).default([]).describe('Right resolutions that no pick gives.'),
  mistakes: z
    .array(z.strictObject({ loses: z.enum(SIDES), text: chunkText }))
    .max(10)
    .default([])
    .describe('Plausible resolutions that a check of the named side must catch.'),
  proposal: chunkText.optional().describe("A machine's resolution, right or wrong, to approve or reject."),
  replaces: prose
    .optional()
    .describe('For a clean merge that is broken: the merged lines that solutions replace.'),
});

const CommandEntry = z.strictObject({
  run: oneLine.describe(
    'A shell command that prints "check N: VALUE" or "check N threw: ERROR" for each check.',
  ),
  seconds: z.int().min(1).max(600).default(60).describe('The time limit of one run.'),
  files: z
    .record(oneLine, fileText)
    .describe(
      'Test sources by path. A line with {{run}} is written once for each check, with its {{number}}.',
    ),
});

export const PuzzleFile = z.strictObject({
  title: oneLine,
  tier: z.literal(ONE_FILE_TIERS),
  concepts: z.array(oneLine).min(1).max(10).describe('What the puzzle teaches.'),
  path: oneLine.describe('The name of the file. Its extension sets the language.'),
  operation: z.enum(OPERATIONS).default('merge'),
  base: fileText.describe('The whole file before either side changed it.'),
  local: SideEntry.describe('Git\'s "ours". In a rebase that is the upstream branch.'),
  remote: SideEntry.describe('Git\'s "theirs". In a rebase that is the commit being replayed.'),
  modules: z.record(z.string(), fileText).default({}).describe('Sources of imported modules, by specifier.'),
  command: CommandEntry.optional().describe('Runs the checks with your own toolchain, at "pack prove".'),
  checks: z.array(withOneOutcome(SidedCheck)).min(1).max(30),
  answers: z.array(AnswerEntry).min(1).describe('One for each chunk, from the top.'),
});
export type PuzzleFile = z.infer<typeof PuzzleFile>;

/** A conflict from a repository's history. In place of checks it has what was committed. */
export const ImportedFile = PuzzleFile.pick({
  title: true,
  tier: true,
  path: true,
  base: true,
  local: true,
  remote: true,
}).extend({
  source: z.literal('imported'),
  commit: z.string().regex(/^[\da-f]{40,64}$/, 'must be the full id of a commit'),
  /** The texts themselves have LF, so that a pack reads the same however an editor saved it. */
  crlf: z.boolean().default(false),
  answers: z.array(z.strictObject({ recorded: fileText })).min(1),
});
export type ImportedFile = z.infer<typeof ImportedFile>;

/** A fault in an authored file, with the keys that lead to the place. */
export class ContentError extends Error {
  readonly at: readonly PropertyKey[];

  constructor(at: readonly PropertyKey[], message: string) {
    super(message);
    this.at = at;
  }
}
