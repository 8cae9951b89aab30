import { existsSync, readFileSync } from 'node:fs';
import { z } from 'zod';
import { InputError } from '../input-error.ts';
import { SERVER_SETTINGS } from './server-settings.ts';

const DEFAULT_FILE = 'mergerace.config.json';

const Config = z.strictObject({
  ...SERVER_SETTINGS,
  packs: z.array(z.string()).default([]),
});
export type Config = z.output<typeof Config>;

type Flags = { [Key in keyof Config]?: unknown } & { config?: string };

/** Flags first, then `MERGERACE_*` variables, then the file. */
export function readConfig({ config: path, ...flags }: Flags, env: NodeJS.ProcessEnv = process.env): Config {
  const variables = Object.fromEntries(
    Object.keys(SERVER_SETTINGS).map((key) => [
      key,
      env[`MERGERACE_${key.replace(/[A-Z]/g, '_$&').toUpperCase()}`],
    ]),
  );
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
