/** The numbers that score and pace a match. Each match stores its own, so a change here rewrites no history. */
export const RULES = {
  /** Points for a chunk where only some resolutions are right. */
  keyed: 100,
  /** Added where no pick solves the chunk. */
  typed: 50,
  /** Any pick solves an open chunk, so it says little about the player. */
  open: 10,
  /** For a choice about a whole file, which a guess gets right half the time. */
  choice: 40,
  /** Large enough that a blind pick loses on average. */
  wrong: -80,
  streakStep: 10,
  longestStreak: 5,
  /** An instant answer earns this share on top. The bonus runs out over `speedWindowMs`. */
  speedBonus: 0.5,
  speedWindowMs: 30_000,
  /** The share of a chunk's points that one hint costs, and that asking the AI costs. */
  hintCost: 0.25,
  askCost: 0.5,
  /** The most that is allowed for a slow connection, so that faking one gains next to nothing. */
  maxLagMs: 300,
  countdownMs: 3000,
  /** How long the failing check is on screen before a fix is taken. */
  fixWaitMs: 2000,
  /** Wrong chunks of one pull request that come back to be fixed. The others have their answer shown. */
  maxFixes: 2,
  triesPerFix: 2,
  maxHandIns: 20,
};
export type Rules = typeof RULES;
