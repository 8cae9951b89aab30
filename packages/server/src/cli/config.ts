import { existsSync, readFileSync } from 'node:fs';
import { z } from 'zod';
import { InputError } from '../input-error.ts';

const DEFAULT_FILE = 'mergerace.config.json';

/** Flags and variables arrive as text. */
const numeric = (schema: z.ZodNumber) =>
  z.preprocess((value) => (typeof value === 'string' && value.trim() ? Number(value) : value), schema);
const flag = z.union([z.boolean(), z.stringbool()], 'must be true or false');

const Config = z.strictObject({
  port: numeric(z.number('must be a number').int().min(0).max(65_535)).default(2567),
  host: z.string().min(1).default('127.0.0.1'),
  lan: flag.default(false),
  packs: z.array(z.string()).default([]),
});
export type Config = z.output<typeof Config>;

type Flags = { [Key in keyof Config]?: unknown } & { config?: string };

/** Flags first, then `MERGERACE_*` variables, then the file. */
export function readConfig({ config: path, ...flags }: Flags, env: NodeJS.ProcessEnv = process.env): Config {
  const variables = { port: env.MERGERACE_PORT, host: env.MERGERACE_HOST, lan: env.MERGERACE_LAN };
  const given = [variables, flags].flatMap((source) =>
    Object.entries(source).filter(([, value]) => value !== undefined),
  );
  const { data, error } = Config.safeParse({ ...readFile(path), ...Object.fromEntries(given) });
  if (data) return data;
  throw new InputError(
    error.issues.map(({ path, message }) => `Bad setting ${path.join('.')}: ${message}`).join('\n'),
  );
}

function readFile(path: string | undefined): object {
  if (path === undefined && !existsSync(DEFAULT_FILE)) return {};
  try {
    return JSON.parse(new TextDecoder().decode(readFileSync(path ?? DEFAULT_FILE)));
  } catch (error) {
    throw new InputError(`Cannot read ${path ?? DEFAULT_FILE}: ${(error as Error).message}`);
  }
}
