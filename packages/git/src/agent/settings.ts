import { flag, numeric } from '@mergerace/shared/setting-values';
import { z } from 'zod';
import { DEFAULTS } from './defaults.ts';
import { PRESET_NAMES, PRESETS } from './presets.ts';

const AgentSettings = z
  .strictObject({
    command: z.array(z.string(), 'must be a list: the program, then its arguments').optional(),
    preset: z.enum(PRESET_NAMES, `must be one of ${PRESET_NAMES.join(', ')}`).optional(),
    model: z
      .string()
      .regex(/^[^-\s]/, 'must be the name of a model')
      .optional(),
  })
  .superRefine(({ command, preset, model }, context) => {
    if (!command === !preset) context.addIssue('needs either a preset or a command');
    else if (command && !command[0]) context.addIssue('the command names no program');
    else if (command && model) context.addIssue('a model goes with a preset; a command names its own');
    else if (preset && PRESETS[preset].needsModel && !model)
      context.addIssue(`the ${preset} preset needs a model (--model)`);
  });
export type AgentSettings = z.output<typeof AgentSettings>;

const between = (min: number, max: number) => {
  const message = `must be a number from ${min} to ${max}`;
  return z.number(message).min(min, message).max(max, message);
};

export const ConflictResolution = z.strictObject({
  /** Whether the agent may be asked. The built-in strategies always run. */
  enabled: flag.default(DEFAULTS.enabled),
  confidenceThreshold: numeric(between(0, 1)).default(DEFAULTS.confidenceThreshold),
  /** For one call of the agent. */
  timeoutMs: numeric(between(1, 86_400_000).int('must be a whole number')).default(DEFAULTS.timeoutMs),
  /** How many files one run may send to the agent. */
  maxFiles: numeric(between(0, 100_000).int('must be a whole number')).default(DEFAULTS.maxFiles),
  /** Whether files that usually hold secrets, such as `.env`, may go to the agent. */
  sendSecrets: flag.optional(),
  agent: AgentSettings.optional(),
  /** A line for the shell, which must pass before `resolve` keeps anything. */
  verify: z
    .union([z.string().trim().min(1, 'must be a command'), z.literal(false)], 'must be a command')
    .optional(),
  verifyRuns: numeric(between(1, 1000).int('must be a whole number')).optional(),
  /** For all runs together. */
  verifyTimeoutMs: numeric(between(1, 86_400_000).int('must be a whole number')).optional(),
});
export type ConflictResolution = z.output<typeof ConflictResolution>;
