import { chunkIn } from '@mergerace/shared/puzzle/view';
import type { JSX } from 'preact';
import type { ShownView } from '../../session/predict.ts';
import { Code } from '../parts/code.tsx';
import { conceptName, nameResolution } from '../parts/words.ts';

/** What the AI said: of the current chunk if the player has to decide, or else of the one that it just settled. */
export function Advice({ view }: { view: ShownView }): JSX.Element | null {
  if (view.asking)
    return (
      <p role="status" class="advice">
        <b>Asking the AI…</b>
      </p>
    );
  const index = [view.current, view.judged].find((at) => at !== null && view.chunks[at]?.advice) ?? -1;
  const advice = view.chunks[index]?.advice;
  if (!advice || (!advice.sure && index !== view.current)) return null;

  const name = nameResolution(chunkIn(view.puzzle, index), advice.lines);
  const undecided = view.chunks[index]?.status === 'unresolved';
  return (
    <div role="status" class="advice">
      <p>
        <b>
          The AI {advice.sure ? 'applied' : 'suggests'}: {name === 'Typed' ? 'its own text' : name}
        </b>{' '}
        — {advice.reason}{' '}
        <span class="muted">
          {Math.floor(advice.confidence * 100)}% sure, by {conceptName(advice.strategy)}.
          {undecided && ' That is too unsure to apply, so you decide.'}
        </span>
      </p>
      {undecided && name === 'Typed' && <Code lines={advice.lines} path={view.puzzle.path} />}
    </div>
  );
}
