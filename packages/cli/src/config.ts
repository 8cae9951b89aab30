import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { ConflictResolution } from '@mergerace/git/agent/settings';
import { InputError } from '@mergerace/shared/input-error';
import { printable, printableLine } from '@mergerace/shared/printable';
import { z } from 'zod';
import { CONFIG_FILE, ownConfigFile } from './config-files.ts';
import { type AgentFlags, fromAgentFlags, fromAgentVariables } from './resolving/agent-flags.ts';
import { SERVER_SETTINGS } from './server-settings.ts';

export type { ConflictResolution };

const Config = z.strictObject({
  ...SERVER_SETTINGS,
  packs: z.array(z.string()).default([]),
  classPacks: z.array(z.string()).default([]),
  conflictResolution: ConflictResolution,
});
export type Config = z.output<typeof Config>;

type Flags = { [Key in keyof Config]?: unknown } & AgentFlags & { config?: string };

/** One source of settings. Only its outline is checked here; the values are checked once all sources are combined. */
const Layer = z.looseObject({
  conflictResolution: z.looseObject({ agent: z.looseObject({}).optional() }).prefault({}),
});
type Layer = z.output<typeof Layer>;

/**
 * Flags first, then `MERGERACE_*` variables, then `--config` or the file in `folder`, then the file
 * in the user's own config folder. With a `folder` of null, no folder's file is read.
 */
export function readConfig(
  flags: Flags,
  env: NodeJS.ProcessEnv = process.env,
  folder: string | null = '.',
): Config {
  const own = ownConfigFile(env);
  const nearby = folder === null ? own : resolve(folder, CONFIG_FILE);
  const layers: Layer[] = existsSync(own) ? [readFile(own)] : [];
  if (flags.config !== undefined) layers.push(readFile(flags.config));
  else if (nearby !== own && existsSync(nearby)) layers.push(withoutAgentRights(readFile(nearby), nearby));

  const variable = (key: string) =>
    env[`MERGERACE_${key.replace(/[A-Z]/g, '_$&').toUpperCase()}`] || undefined;
  layers.push(
    {
      ...Object.fromEntries(Object.keys(SERVER_SETTINGS).map((key) => [key, variable(key)])),
      conflictResolution: fromAgentVariables(env),
    },
    {
      ...Object.fromEntries(Object.entries(flags).filter(([key]) => key in Config.shape)),
      conflictResolution: fromAgentFlags(flags),
    },
  );
  return parse(Config, layers.map((layer) => withAbsoluteProgram(layer, '.')).reduce(overlay));
}

function readFile(path: string): Layer {
  try {
    const text = new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path));
    return withAbsoluteProgram(parse(Layer, JSON.parse(text)), dirname(path));
  } catch (error) {
    throw new InputError(printableLine(`Cannot read ${path}: ${(error as Error).message}`));
  }
}

/** A file that may have come with a repository may turn the agent off. It may not name one, turn it on, send it secrets or give a command to run. */
function withoutAgentRights(layer: Layer, path: string): Layer {
  const { agent, enabled, sendSecrets, verify, ...rest } = layer.conflictResolution;
  const ignored = Object.entries({ 'the agent': agent, sendSecrets, verify }).filter(([, value]) => value);
  if (ignored.length)
    console.error(
      `Ignored ${ignored.map(([name]) => name).join(' and ')} in ${printableLine(path)}: a repository could have brought that file. ` +
        'If you trust it, name it with --config.',
    );
  const turnsOn = ConflictResolution.shape.enabled.safeParse(enabled).data;
  return { ...layer, conflictResolution: turnsOn ? rest : { ...rest, enabled } };
}

/** The agent runs in an empty folder, so a program such as `./agent` gets its whole path. */
function withAbsoluteProgram(layer: Layer, folder: string): Layer {
  const { agent } = layer.conflictResolution;
  const [program, ...rest] = Array.isArray(agent?.command) ? agent.command : [];
  if (typeof program !== 'string' || program === basename(program)) return layer;
  const command = [resolve(folder, program), ...rest];
  return { ...layer, conflictResolution: { ...layer.conflictResolution, agent: { ...agent, command } } };
}

function overlay(under: Layer, over: Layer): Layer {
  const [lower, upper] = [
    withoutUndefined(under.conflictResolution.agent),
    withoutUndefined(over.conflictResolution.agent),
  ];
  // Another agent does not inherit the model of the one that it replaces.
  const agent = { ...(upper.command || upper.preset ? {} : lower), ...upper };
  return {
    ...withoutUndefined(under),
    ...withoutUndefined(over),
    conflictResolution: {
      ...withoutUndefined(under.conflictResolution),
      ...withoutUndefined(over.conflictResolution),
      agent: Object.keys(agent).length ? agent : undefined,
    },
  };
}

function withoutUndefined(settings: object = {}): Record<string, unknown> {
  return Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== undefined));
}

function parse<Schema extends z.ZodType>(schema: Schema, settings: unknown): z.output<Schema> {
  const result = schema.safeParse(settings);
  if (result.success) return result.data;
  const complaints = result.error.issues.map(
    ({ path, message }) => `Bad setting${path.length ? ` ${path.join('.')}` : 's'}: ${message}`,
  );
  throw new InputError(printable(complaints.join('\n')));
}
