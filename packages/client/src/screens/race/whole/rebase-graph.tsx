import type { RebaseView, View } from '@mergerace/shared/match/view';
import type { PuzzleView } from '@mergerace/shared/puzzle/view';
import type { ComponentChildren, JSX } from 'preact';
import { t } from '../../../i18n/whole.ts';

const SIGNS: Record<string, string> = { applied: '✓', resolved: '✓', empty: '∅', skipped: '×', current: '!' };

/** What became of the commits since the player last had to resolve one. */
export function commitsPassed({ stage, rebase, puzzle: { commits = [] } }: View): string[] {
  if (!rebase || (stage !== 'merge' && stage !== 'landed')) return [];
  const since = rebase.fates.lastIndexOf('resolved') + 1;
  const passed = rebase.fates
    .slice(since)
    .map((fate, index) => t('passed', { fate, message: commits[since + index]?.message ?? '' }));
  return rebase.fromModel && stage === 'merge' ? [...passed, t('from-model')] : passed;
}

/** The upstream branch on the upper line, and under it the commits that wait. Each rises as it is replayed. */
export function RebaseGraph({
  puzzle: { local, commits = [] },
  rebase: { fates, stop },
  children,
}: {
  puzzle: PuzzleView;
  rebase: RebaseView;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <div class="rebase">
      <ol aria-label={t('rebase')}>
        <li class="upstream">
          <i />
          <code>{local.branch}</code>
        </li>
        {commits.map(({ message }, index) => {
          const fate = fates[index] ?? (index === stop ? 'current' : 'waiting');
          return (
            <li key={index} data-fate={fate} aria-current={fate === 'current' && 'step'} title={message}>
              <i aria-hidden="true">{SIGNS[fate]}</i>
              <span>
                <span class="message">{message}</span> <span class="fate">{t('fate', { fate })}</span>
              </span>
            </li>
          );
        })}
      </ol>
      {children}
    </div>
  );
}
