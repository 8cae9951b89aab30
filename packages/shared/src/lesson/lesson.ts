import { z } from 'zod';
import type { DealLanguage } from '../puzzle/deal-language.ts';

const text = z.string().trim().min(1);

/** Two branches that part at a base commit. With `replayed`, the lower one is being rebased onto the upper. */
const Graph = z.strictObject({
  base: text,
  local: z.strictObject({ branch: text, commit: text }),
  remote: z.strictObject({ branch: text, commit: text }),
  replayed: z.boolean().default(false),
});
export type Graph = z.infer<typeof Graph>;

const Question = z.strictObject({
  question: text,
  options: z.array(z.strictObject({ text, right: z.boolean().default(false), reply: text })).min(2),
});
export type Question = z.infer<typeof Question>;

/** A paragraph may hold `code` and **stress**. */
const Block = z.union([
  text,
  z.strictObject({ code: z.string() }),
  z.strictObject({ graph: Graph }),
  Question,
]);
export type Block = z.infer<typeof Block>;

/** A block that differs by language. A language that is left out gets JavaScript's. */
const Variants = z.strictObject({
  in: z.strictObject({
    javascript: Block,
    typescript: Block.optional(),
    python: Block.optional(),
    java: Block.optional(),
  }),
});

export const LessonFile = z.strictObject({
  id: text,
  title: text,
  summary: text,
  body: z.array(z.union([Block, Variants])).min(1),
  /** Ids of built-in puzzles, played in this order and with their sides as written. Another language plays their counterparts. */
  puzzles: z.array(text).min(1),
  /** Its page also offers a duel. */
  duel: z.boolean().optional(),
  takeaway: text,
});
export type Lesson = z.infer<typeof LessonFile>;

export function bodyIn({ body }: Lesson, language: DealLanguage): Block[] {
  return body.map((block) =>
    typeof block === 'object' && 'in' in block ? (block.in[language] ?? block.in.javascript) : block,
  );
}
