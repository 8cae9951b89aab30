import type { DuelView, MergeView } from '@mergerace/shared/duel/view';
import type { JSX } from 'preact';
import { t } from '../../i18n/duel.ts';
import { Prose } from '../parts/prose.tsx';
import { CheckList, FaultLine, failuresAmong } from './check-list.tsx';
import { nameOf, SIDE_LOOKS } from './players.tsx';

/** What the merge has to keep of each side and, after a failure, whose work it has lost. */
export function Tickets({ view, merge }: { view: DuelView; merge: MergeView }): JSX.Element {
  const verdict = merge.verdict ?? undefined;
  const broken = failuresAmong(view.checks, verdict);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it
    <div class="tickets" tabIndex={0}>
      <FaultLine fault={verdict?.fault} />
      {[view.ticket, merge.ticket].map((ticket, side) => {
        const lost = failuresAmong(ticket.checks, verdict);
        const values = { mine: side === 0, name: nameOf(view.players[1]) };
        return (
          <div class={lost.length ? 'lost' : ''}>
            <p>
              <b class={lost.length ? 'wrong' : SIDE_LOOKS[side]}>
                {t(lost.length ? 'work-lost' : 'whose-ticket', values)}
              </b>{' '}
              <span class="muted">
                <Prose text={ticket.text} />
              </span>
            </p>
            <CheckList checks={lost} verdict={verdict} />
          </div>
        );
      })}
      {broken.length > 0 && (
        <div class="lost">
          <b class="wrong">{t('base-broken')}</b>
          <CheckList checks={broken} verdict={verdict} />
        </div>
      )}
    </div>
  );
}
