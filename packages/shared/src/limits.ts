/** Stored logs are read back through these, so a limit may be raised but never lowered. */
export const LIMITS = {
  racers: 16,
  opponents: 4,
  learners: 200,
  rounds: 12,
  length: 20,
  seconds: 3600,
  nickname: 20,
  /** Characters in a typed resolution. */
  typedText: 8000,
  /** Times that one player may start one rebase again. */
  aborts: 5,
};
