/** The numbers that score and pace a duel. Each duel stores its own, so a change here rewrites no history. */
export const DUEL_RULES = {
  /** For a change of the player's own, and for taking the model change. */
  change: 100,
  modelChange: 20,
  firstPush: 20,
  /** For disturbing at most `spareLines` more than the largest prepared change does. */
  smallChange: 50,
  spareLines: 2,
  /** Each line beyond that moves this much to the partner. Three outweigh all that winning the merge can gain. */
  extraLine: 30,
  mostExtraLines: 8,
  merge: 100,
  firstMerge: 50,
  /** A failed commit lowers the merge's points, down to `leastMerge`. */
  failedCommit: 20,
  leastMerge: 20,
  /** For each player, where git merges the two changes and the result passes. */
  cleanMerge: 125,
  /** A person who waits for their partner waits until the phase is this old, and for at least `graceMs`. */
  writeMs: 180_000,
  mergeMs: 120_000,
  graceMs: 60_000,
  /** How long a rejected push stays on screen, unless the player pulls. */
  pullMs: 20_000,
};
export type DuelRules = typeof DUEL_RULES;

export function withoutSpeed(rules: DuelRules): DuelRules {
  return { ...rules, firstPush: 0, firstMerge: 0 };
}
