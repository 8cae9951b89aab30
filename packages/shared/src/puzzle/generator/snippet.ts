import { z } from 'zod';
import type { Writing } from '../../languages/language.ts';
import { languageOf } from '../../languages/languages.ts';
import { toLines } from '../../merge/lines.ts';
import { checkFields, withOneOutcome } from '../puzzle-file.ts';

const text = z.string().min(1);
const lines = text.transform(toLines);
const sites = <T extends z.ZodType>(site: T) => z.array(site).default([]);

/** Comments that the other side may write where a mutation happens. */
const notes = z.array(text).min(2);
const SnippetCheck = withOneOutcome(z.strictObject(checkFields));
/** Lines that a side writes, the clause of its commit message, and the check that they pass. */
const Addition = z.strictObject({ text: lines, message: text, check: SnippetCheck });

/** A base file, and the places where it can be mutated. Lines are named by their trimmed text. */
export const Snippet = z.strictObject({
  path: text.refine((path) => languageOf(path).writing, 'the generator cannot write this language'),
  /** Names for the topic branch. */
  branches: z.array(text).min(2),
  text: lines,
  /** What holds before and after every mutation. */
  checks: z.array(SnippetCheck).min(1),
  /** Variables or parameters to rename. */
  variables: sites(z.strictObject({ name: text, renames: z.array(text).min(2), notes })),
  /** Exported numbers, with other values that they may take. */
  constants: sites(z.strictObject({ name: text, values: z.array(z.number()).min(3), notes })),
  /** Private functions whose two parameters can change places. */
  functions: sites(z.strictObject({ name: text, notes })),
  /** Lines that both sides may write a comment above. */
  comments: sites(z.strictObject({ above: text, notes })),
  /** One improvement in several spellings, harmless when made twice. */
  twins: sites(
    z.strictObject({
      after: text,
      spellings: z.array(lines).min(2),
      messages: z.array(text).min(2),
      check: SnippetCheck,
    }),
  ),
  /** Additions that work in any order. */
  entries: sites(z.strictObject({ after: text, options: z.array(Addition).min(2) })),
  /** Additions that work in one order only. */
  steps: sites(
    z.strictObject({ after: text, first: Addition, second: Addition, together: SnippetCheck, reason: text }),
  ),
  /** A faulty line, a repair of part of the fault, and a repair of all of it. */
  fixes: sites(z.strictObject({ line: text, partial: Addition, full: Addition, notes })),
  /** Lines that a side removes on purpose. */
  removals: sites(z.strictObject({ ...Addition.shape, notes })),
});

export type Snippet = z.infer<typeof Snippet>;
export type SnippetCheck = z.infer<typeof SnippetCheck>;
export type Addition = z.infer<typeof Addition>;

export function writingOf({ path }: Snippet): Writing {
  return languageOf(path).writing as Writing;
}

/** Its name in the id of a generated puzzle. */
export function nameOf({ path }: Snippet): string {
  return (languageOf(path).idPrefix ?? '') + path.replace(/^.*\/|\.\w+$/g, '');
}
