import type { Action, Move } from '@mergerace/shared/match/moves';
import { questionIn } from '@mergerace/shared/match/one-file';
import type { Level } from '@mergerace/shared/match/settings';
import type { View } from '@mergerace/shared/match/view';
import { sameLines } from '@mergerace/shared/merge/lines';
import { applyPick, toResolution } from '@mergerace/shared/merge/resolution';
import { isInText } from '@mergerace/shared/puzzle/puzzle';
import { chunkIn, kindAt } from '@mergerace/shared/puzzle/view';
import type { Random } from '@mergerace/shared/random';
import { suggest } from '@mergerace/shared/resolver/suggest';
import { DEPTHS, type Depth, type Suggestion } from '@mergerace/shared/resolver/suggestion';
import { parserFor } from '@mergerace/syntax/parser';
import { type FileChoice, fileChoices } from './file-choices.ts';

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
  if (view.current === null)
    return after(0.25, {
      action: view.stage === 'merge' ? 'auto-merge' : view.stage === 'continue' ? 'continue' : 'next',
    });

  const missed = view.chunks[view.current]?.missed ?? [];
  if (!isInText(kindAt(view.puzzle, view.current))) {
    const choices = fileChoices(view.puzzle, view.current, depths);
    const { resolution, strategy } = choices[missed.length % choices.length] as FileChoice;
    return { ...after('edits' in resolution ? 2.5 : 1.2, { action: 'resolve', resolution }), strategy };
  }

  const chunk = chunkIn(view.puzzle, view.current);
  const [file, inFile] = questionIn(view);
  const best = advice ?? suggest({ ...file, parse: await parserFor(file.path) }, inFile, depths);
  const others = FIX_ORDER.map((pick) => ({
    ...best,
    lines: applyPick(chunk, pick),
    confidence: 0.5,
    strategy: 'next-untried-pick',
  }));
  const isUntried = ({ lines }: Suggestion): boolean => !missed.some((tried) => sameLines(tried, lines));
  const { lines, confidence, strategy } = [best, ...others].find(isUntried) ?? best;

  const resolution = toResolution(chunk, lines);
  const doubt = 1 - confidence;
  const typing = 'text' in resolution ? 0.5 : 0;
  return { ...after(0.7 + 1.5 * doubt + typing, { action: 'resolve', resolution }), strategy };
}
