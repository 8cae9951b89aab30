/** Apart from the schema, so that a run with no settings need not load it. */
export const DEFAULTS = { enabled: true, confidenceThreshold: 0.7, timeoutMs: 120_000, maxFiles: 10 };
