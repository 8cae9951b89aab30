import type { Move } from '@mergerace/shared/match/moves';
import type { View } from '@mergerace/shared/match/view';
import { applyResolution } from '@mergerace/shared/merge/resolution';
import { chunkIn } from '@mergerace/shared/puzzle/view';

export interface ShownView extends View {
  /** A move is on its way whose outcome only the server knows. */
  awaiting: boolean;
  /** That move is a question to the AI. */
  asking?: boolean;
}

/** The moves that this view does not yet reflect. */
export function stillToCome(view: View, moves: readonly Move[]): Move[] {
  return moves.filter(({ pr, step }) => pr === view.pr && step >= view.step);
}

/** The view with the unanswered moves drawn in, so that a key press shows at once. It foresees no verdict. */
export function predict(view: View, sent: readonly Move[]): ShownView {
  return stillToCome(view, sent).reduce(foresee, { ...view, awaiting: false });
}

function foresee(view: ShownView, move: Move): ShownView {
  if (move.action === 'auto-merge') {
    const stage = view.chunks.length
      ? ({ stage: 'resolve', current: 0 } as const)
      : ({ stage: 'landed' } as const);
    return { ...view, ...stage, step: view.step + 1 };
  }
  if (
    move.action !== 'resolve' ||
    view.current === null ||
    !('pick' in move.resolution || 'text' in move.resolution)
  )
    return { ...view, awaiting: true, asking: move.action === 'ask' };
  const lines = applyResolution(chunkIn(view.puzzle, view.current), move.resolution);
  const chunks = view.chunks.map((chunk, index) =>
    index === view.current ? { ...chunk, lines, status: 'unresolved' as const } : chunk,
  );
  return { ...view, chunks, awaiting: true };
}
