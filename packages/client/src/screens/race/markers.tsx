import type { View } from '@mergerace/shared/match/view';
import { toText } from '@mergerace/shared/merge/lines';
import { withMarkers } from '@mergerace/shared/merge/markers';
import { describeStop } from '@mergerace/shared/puzzle/operation';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { blocksOf, fold } from '../../board/blocks.ts';
import { printable } from '../../code/printable.ts';
import { t } from '../../i18n/race.ts';
import { MarkedText } from '../parts/code.tsx';
import { FoldButton, type Folds } from './folds.tsx';

/** The file as git leaves it in the working tree. */
export function Markers({ view, folds }: { view: View; folds: Folds }): JSX.Element {
  const { puzzle, current } = view;
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const start = box.current?.querySelector<HTMLElement>(`[data-chunk="${current ?? 0}"]`);
    box.current?.scrollTo(0, (start?.offsetTop ?? 0) - box.current.clientHeight / 5);
  }, [current, puzzle, folds.opened]);

  const untouched = blocksOf({ ...view, stage: 'resolve', chunks: [] }, true);
  const { labels } = describeStop(puzzle);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it
    <div ref={box} class="cover markers" tabIndex={0}>
      <p class="muted caption">{t('markers-caption', { conflict: puzzle.kind === 'conflict' })}</p>
      {fold(untouched, folds.opened).map((block) =>
        block.hidden ? (
          <FoldButton key={`fold ${block.fold}`} block={block} panel="result" folds={folds} />
        ) : block.chunk ? (
          <div key={block.index} data-chunk={block.chunk.index}>
            <MarkedText lines={withMarkers([{ ...block, kind: 'chunk' }], labels)} />
          </div>
        ) : block.fold === null ? (
          <MarkedText key={block.index} lines={block.result} />
        ) : (
          <pre key={block.index} class="code context">
            {toText(printable(block.result))}
          </pre>
        ),
      )}
    </div>
  );
}
