import { z } from 'zod';
import { toLines } from '../merge/lines.ts';
import { merge, type Region, SIDES, type VERSIONS } from '../merge/merge.ts';
import type { Pick } from '../merge/resolution.ts';
import { OPERATIONS } from '../puzzle/operation.ts';
import type { Tier } from '../puzzle/tiers.ts';
import type { Verdict } from '../puzzle/verdict.ts';
import type { Values } from '../refusal.ts';

export const DRAFT_LIMITS = { text: 50_000, checks: 30, answers: 100, items: 10 };

const text = z.string().max(DRAFT_LIMITS.text);
const items = <Item extends z.ZodType>(item: Item) => z.array(item).max(DRAFT_LIMITS.items);

const DraftSide = z.object({ branch: text, message: text, text });

const DraftCheck = z.object({
  name: text,
  for: z.enum([...SIDES, 'merge']),
  run: text,
  outcome: z.enum(['expect', 'throws']),
  /** A literal for `expect`, and plain text for `throws`. */
  value: text,
});
export type DraftCheck = z.infer<typeof DraftCheck>;

const DraftAnswer = z.object({
  why: text,
  hint: text,
  solutions: items(text),
  mistakes: items(z.object({ loses: z.enum(SIDES), text })),
  proposal: text.nullable(),
  replaces: text,
});
export type DraftAnswer = z.infer<typeof DraftAnswer>;

/** A one-file puzzle as the form holds it. Any field may be empty, and the right picks and the tier are left out. */
export const Draft = z.object({
  title: text,
  /** Parted by commas. */
  concepts: text,
  path: text,
  operation: z.enum(OPERATIONS),
  base: text,
  local: DraftSide,
  remote: DraftSide,
  modules: items(z.object({ name: text, text })),
  checks: z.array(DraftCheck).max(DRAFT_LIMITS.checks),
  /** Those past the last chunk are left out of the puzzle. */
  answers: z.array(DraftAnswer).max(DRAFT_LIMITS.answers),
  /** The keys of its file that the form has no field for. */
  kept: z.record(z.string(), z.unknown()),
});
export type Draft = z.infer<typeof Draft>;

export const EXAMPLES = ['python', 'javascript', 'typescript'] as const;
export type Example = (typeof EXAMPLES)[number];

export const EMPTY_ANSWER: DraftAnswer = {
  why: '',
  hint: '',
  solutions: [],
  mistakes: [],
  proposal: null,
  replaces: '',
};

export function regionsOf({ base, local, remote }: Draft): Region[] {
  return merge({ base: toLines(base), local: toLines(local.text), remote: toLines(remote.text) });
}

/** A draft, and the version of the stored puzzle that it began from. */
export const Edit = z.object({ draft: Draft, version: z.string().max(100).optional() });
export type Edit = z.infer<typeof Edit>;

/** The keys that lead to a field of a draft. */
export type Place = (string | number)[];

export type ProblemCode =
  | 'missing'
  | 'bad-value'
  | 'no-checks'
  | 'no-conflict'
  | 'too-many-chunks'
  | 'side-fails'
  | 'nothing-passes'
  | 'chunks-depend'
  | 'wrong-solution'
  | 'no-solution'
  | 'not-broken'
  | 'side-suffices'
  | 'uncaught-mistake'
  | 'weak-checks'
  /** Its `message` is what `pack check` would say. */
  | 'other';

export interface Problem {
  at: Place;
  code: ProblemCode;
  values?: Values;
  /** What the checks said of the text at fault. */
  verdict?: Verdict;
}

/** What running a draft's checks showed. */
export interface Findings {
  /** The draft can be saved if there are none. */
  problems: Problem[];
  warnings: Problem[];
  /** The verdict of all the checks on each version. */
  versions?: Record<(typeof VERSIONS)[number], Verdict>;
  /** For each chunk, each pick's best verdict, whatever is done with the other chunks. */
  picks?: Record<Pick, Verdict>[];
  tier?: Tier;
}

export interface Saved extends Findings {
  /** These are absent if a problem kept it from being saved. */
  id?: string;
  version?: string;
}
