import { z } from 'zod';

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

export const LessonFile = z.strictObject({
  id: text,
  title: text,
  summary: text,
  body: z.array(Block).min(1),
  /** Ids of built-in puzzles, played in this order and with their sides as written. */
  puzzles: z.array(text).min(1),
  takeaway: text,
});
export type Lesson = z.infer<typeof LessonFile>;
