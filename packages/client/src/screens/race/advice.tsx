import { picksGiving } from '@mergerace/shared/merge/resolution';
import { chunkIn, viewAt } from '@mergerace/shared/puzzle/view';
import type { JSX } from 'preact';
import { rich, t } from '../../i18n/race.ts';
import type { ShownView } from '../../session/predict.ts';
import { Code } from '../parts/code.tsx';
import { conceptName, PICK_NAMES } from '../parts/words.ts';

/** What the AI said: of the current chunk if the player has to decide, or else of the one that it just resolved. */
export function Advice({ view }: { view: ShownView }): JSX.Element | null {
  if (view.asking)
    return (
      <p role="status" class="advice">
        <b>{t('asking')}</b>
      </p>
    );
  const index = [view.current, view.judged].find((at) => at !== null && view.chunks[at]?.advice) ?? -1;
  const advice = view.chunks[index]?.advice;
  if (!advice || (!advice.sure && index !== view.current)) return null;

  const [pick] = picksGiving(chunkIn(view.puzzle, index), advice.lines);
  const undecided = view.chunks[index]?.status === 'unresolved';
  return (
    <div role="status" class="advice">
      <p>
        {rich('advice', {
          sure: advice.sure,
          name: pick ? PICK_NAMES[pick] : t('own-text'),
          reason: advice.reason,
          confidence: Math.floor(advice.confidence * 100),
          strategy: conceptName(advice.strategy),
          undecided,
        })}
      </p>
      {undecided && !pick && <Code lines={advice.lines} path={viewAt(view.puzzle, index).path} />}
    </div>
  );
}
