import { DEFAULT_THRESHOLD } from '@mergerace/shared/resolver/confidence';

/** Apart from the schema, so that a run with no settings need not load it. */
export const DEFAULTS = {
  enabled: true,
  confidenceThreshold: DEFAULT_THRESHOLD,
  timeoutMs: 120_000,
  maxFiles: 10,
};
