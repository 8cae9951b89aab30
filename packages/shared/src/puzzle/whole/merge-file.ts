import { z } from 'zod';
import { faultOfPath } from '../../merge/safe-path.ts';
import {
  AnswerEntry,
  fileText,
  oneLine,
  PuzzleFile,
  prose,
  SidedCheck,
  withOneOutcome,
} from '../puzzle-file.ts';
import { WHOLE_TIER } from '../tiers.ts';

export const WHOLE_LIMITS = {
  files: 40,
  commits: 4,
  /** At one stop. */
  conflicts: 20,
  /** In all versions of all files together. */
  characters: 1_000_000,
};

const path = oneLine.superRefine((text, context) => {
  const fault = faultOfPath(text);
  if (fault) context.addIssue(fault);
});
const executable = z.literal(true).optional();
const BlobEntry = z.union([
  fileText,
  z.strictObject({ text: fileText, executable }),
  z.strictObject({
    base64: fileText.transform((text) => text.replace(/\s/g, '')).pipe(z.base64()),
    executable,
  }),
]);
export type BlobEntry = z.infer<typeof BlobEntry>;

/** The paths are looked at first, since a record would drop `__proto__` unseen, and would not say what is wrong with a key. */
const filesOf = <Value extends z.ZodType>(value: Value) =>
  z.preprocess(
    (files, context) => {
      const paths = files && typeof files === 'object' ? Object.keys(files) : [];
      if (paths.length > 2 * WHOLE_LIMITS.files)
        context.addIssue(`a merge may have ${WHOLE_LIMITS.files} files at most`);
      else
        for (const name of paths) {
          const message = faultOfPath(name);
          if (message) context.addIssue({ code: 'custom', path: [name], message });
        }
      return files;
    },
    z.record(oneLine, value),
  );

const commitFields = {
  message: oneLine.describe('The commit message: what it set out to do.'),
  files: filesOf(BlobEntry.nullable()).describe(
    'Each file that it changes or adds, whole. null deletes one.',
  ),
};
const Branch = z.strictObject({ branch: oneLine, ...commitFields });
const commitNumber = z.int().min(1).max(WHOLE_LIMITS.commits);

const CheckEntry = SidedCheck.extend({
  file: path.describe('The file that it runs in.'),
  commit: commitNumber.optional().describe('In a rebase, the commit from which it holds.'),
  until: commitNumber.optional().describe('In a rebase, the last commit at which it holds.'),
});

const MergeAnswer = AnswerEntry.omit({ proposal: true, replaces: true }).extend({
  file: path.optional().describe('The conflicted file. An answer that mends a clean merge has none.'),
  accepted: AnswerEntry.shape.accepted.default([]),
  edits: z
    .array(z.strictObject({ file: path, replaces: prose, text: fileText }))
    .min(1)
    .max(10)
    .optional()
    .describe('What has to change in files that merge cleanly.'),
  generated: fileText.optional().describe('The whole lock file, as its command would write it.'),
});
export type MergeAnswer = z.infer<typeof MergeAnswer>;

const shared = {
  title: oneLine,
  tier: z.literal(WHOLE_TIER),
  base: filesOf(BlobEntry).describe('Each file before either side changed it.'),
  local: Branch.describe('Git\'s "ours". In a rebase that is the upstream branch.'),
};
const { concepts, modules } = PuzzleFile.shape;
const curated = {
  ...shared,
  concepts,
  modules,
  checks: z.array(withOneOutcome(CheckEntry)).min(1).max(60),
  answers: z.array(MergeAnswer).min(1).describe('One for each conflict, in the order of play.'),
};

/** A whole merge or rebase, as an author writes it. */
export const MergeFile = z.discriminatedUnion('operation', [
  z.strictObject({ ...curated, operation: z.literal('merge').default('merge'), remote: Branch }),
  z.strictObject({
    ...curated,
    operation: z.literal('rebase'),
    remote: z.strictObject({
      branch: oneLine,
      commits: z.array(z.strictObject(commitFields)).min(2).max(WHOLE_LIMITS.commits),
    }),
  }),
]);
export type MergeFile = z.infer<typeof MergeFile>;

/** A whole merge from a repository's history. In place of checks it has what was committed. */
export const ImportedMergeFile = z.strictObject({
  ...shared,
  source: z.literal('imported'),
  commit: z.string().regex(/^[\da-f]{40,64}$/, 'must be the full id of a commit'),
  remote: Branch,
  /** `recorded` is a chunk's text or a whole lock file, and `kept` the choice in any other file conflict.
   * `notes` were committed above a changelog's chunk, and are not asked of a player. */
  answers: z
    .array(
      z.union([
        z.strictObject({ file: path, notes: fileText.optional(), recorded: fileText }),
        z.strictObject({ file: path, kept: z.enum(['local', 'remote', 'both-local-first']) }),
      ]),
    )
    .min(1),
});
export type ImportedMergeFile = z.infer<typeof ImportedMergeFile>;
