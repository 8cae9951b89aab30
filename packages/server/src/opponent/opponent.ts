import type { Action, Move } from '@mergerace/shared/match/moves';
import type { Level } from '@mergerace/shared/match/settings';
import type { View } from '@mergerace/shared/match/view';
import { sameLines } from '@mergerace/shared/merge/lines';
import { applyPick, toResolution } from '@mergerace/shared/merge/resolution';
import { chunkIn } from '@mergerace/shared/puzzle/view';
import type { Random } from '@mergerace/shared/random';
import { suggest } from '@mergerace/shared/resolver/suggest';
import { DEPTHS, type Depth, type Suggestion } from '@mergerace/shared/resolver/suggestion';
import { parserFor } from '@mergerace/syntax/parser';

/** Levels differ in pace, and in how deeply the resolver reads for them. `agent` is given the agent's advice. */
export const LEVEL_TRAITS: Record<Level, { depths: readonly Depth[]; chunkMs: number }> = {
  junior: { depths: ['sides'], chunkMs: 12_000 },
  mid: { depths: ['sides', 'words'], chunkMs: 7000 },
  senior: { depths: DEPTHS, chunkMs: 2500 },
  agent: { depths: DEPTHS, chunkMs: 2500 },
};

const FIX_ORDER = ['both-local-first', 'remote', 'both-remote-first', 'local'] as const;

export interface Decision {
  move: Move;
  /** How long it thinks before it moves. */
  delayMs: number;
  strategy?: string;
}

/** The AI's next move. It has a player's view, and no more; chance only varies its pace. */
export async function decide(
  view: View,
  level: Level,
  random: Random,
  advice?: Suggestion,
): Promise<Decision> {
  const { depths, chunkMs } = LEVEL_TRAITS[level];
  const after = (effort: number, action: Action): Decision => ({
    move: { ...action, pr: view.pr, step: view.step },
    delayMs: view.waitMs + Math.round(chunkMs * effort * (0.8 + 0.4 * random.fraction())),
  });
  if (view.current === null) return after(0.25, { action: view.stage === 'merge' ? 'auto-merge' : 'next' });

  const chunk = chunkIn(view.puzzle, view.current);
  const best =
    advice ?? suggest({ ...view.puzzle, parse: await parserFor(view.puzzle.path) }, view.current, depths);
  const others = FIX_ORDER.map((pick) => ({
    ...best,
    lines: applyPick(chunk, pick),
    confidence: 0.5,
    strategy: 'next-untried-pick',
  }));
  const missed = view.chunks[view.current]?.missed ?? [];
  const isUntried = ({ lines }: Suggestion): boolean => !missed.some((tried) => sameLines(tried, lines));
  const { lines, confidence, strategy } = [best, ...others].find(isUntried) ?? best;

  const resolution = toResolution(chunk, lines);
  const doubt = 1 - confidence;
  const typing = 'text' in resolution ? 0.5 : 0;
  return { ...after(0.7 + 1.5 * doubt + typing, { action: 'resolve', resolution }), strategy };
}
