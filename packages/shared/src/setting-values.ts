import { z } from 'zod';

/** Flags and variables arrive as text. */
export const numeric = (schema: z.ZodNumber) =>
  z.preprocess((value) => (typeof value === 'string' && value.trim() ? Number(value) : value), schema);
export const flag = z.union([z.boolean(), z.stringbool()], 'must be true or false');
