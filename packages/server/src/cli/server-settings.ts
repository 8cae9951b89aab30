import { z } from 'zod';

/** Flags and variables arrive as text. */
export const numeric = (schema: z.ZodNumber) =>
  z.preprocess((value) => (typeof value === 'string' && value.trim() ? Number(value) : value), schema);
export const flag = z.union([z.boolean(), z.stringbool()], 'must be true or false');

const count = (fallback: number) => numeric(z.number('must be a number').int().min(0)).default(fallback);

/** The settings of `serve`. Each has a variable too: `port` is MERGERACE_PORT. */
export const SERVER_SETTINGS = {
  port: numeric(z.number('must be a number').int().min(0).max(65_535)).default(2567),
  host: z.string().min(1).default('127.0.0.1'),
  lan: flag.default(false),
  data: z.string().min(1).default('mergerace-data'),
  retentionDays: count(0),
  classKey: z.string().min(8, 'must have at least 8 characters').optional(),
  trustProxy: z.string().min(1).optional(),
  agentCallsPerHour: count(100),
  maxRooms: count(5000),
};
