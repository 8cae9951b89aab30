import type { DuelDebrief } from '@mergerace/shared/duel/overview';
import type { ComponentChildren, JSX } from 'preact';
import { t as duels } from '../../i18n/duel-class.ts';
import { CONSOLE } from '../../i18n/host.ts';
import { PairDebrief } from '../duel/for-host.tsx';
import type { HostProps } from './host-session.ts';

/** The pairs' conflicts in one round of a duel. `children` are further tools. */
export function DuelAnswers({
  host,
  view,
  debrief,
  children,
}: HostProps & { debrief: DuelDebrief; children: ComponentChildren }): JSX.Element {
  const { round, pr, shown } = debrief;
  const isProjected = view.revealed?.round === round && view.revealed.pr === pr;
  const choose = (chunk: number): void => {
    host.send('focus', { round, pr, chunk });
    if (isProjected) host.send('reveal', { round, pr, chunk });
  };
  return (
    <>
      <div class="row toolbar">
        <button type="button" class="small" onClick={() => host.send('focus', { round, pr: null })}>
          {duels('back-to-pairs')}
        </button>
        {view.rounds[round]?.state === 'over' && shown && (
          <button
            type="button"
            class="small"
            aria-pressed={isProjected}
            onClick={() => host.send('reveal', { round, pr: isProjected ? null : pr, chunk: shown.pair })}
          >
            {CONSOLE.t('project')}
          </button>
        )}
        {children}
      </div>
      <PairDebrief debrief={debrief} onChoose={choose} />
    </>
  );
}
