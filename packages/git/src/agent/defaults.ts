import { DEFAULT_THRESHOLD } from '@mergerace/shared/resolver/confidence';

/** These are not in settings.ts, so that a run with no settings starts without loading zod. */
export const DEFAULTS = {
  enabled: true,
  confidenceThreshold: DEFAULT_THRESHOLD,
  timeoutMs: 120_000,
  maxFiles: 10,
};

/** The limits of `resolve --verify`, which count only where there is a command. */
export const VERIFY_DEFAULTS = { runs: 50, timeoutMs: 600_000 };
