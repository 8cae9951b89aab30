import type { LookBack as Round, SideLookBack } from '@mergerace/shared/duel/view';
import { toLines } from '@mergerace/shared/merge/lines';
import type { JSX } from 'preact';
import { t } from '../../i18n/duel.ts';
import { Code } from '../parts/code.tsx';
import { Change } from './change.tsx';
import { CheckList, FaultLine } from './check-list.tsx';
import { SIDE_LOOKS } from './players.tsx';

/** Both changes, both merges, and the model merge. */
export function Work({ round, name, path }: { round: Round; name: string; path: string }): JSX.Element {
  const { base, sides, clean } = round;
  const heading = (id: 'change-of' | 'merge-of', side: number, note: string): JSX.Element => (
    <h3>
      <b class={SIDE_LOOKS[side]}>{t(id, { mine: side === 0, name })}</b> <span class="muted">{note}</span>
    </h3>
  );
  return (
    <div class="halves">
      {sides.map(({ change, title }, side) => (
        <section class="card">
          {heading('change-of', side, change?.isModel ? t('model-change', { title }) : title)}
          {change ? (
            <Change base={base} text={change.text} />
          ) : (
            <p class="muted">{t('no-change', { mine: side === 0 })}</p>
          )}
        </section>
      ))}
      {clean && (
        <section class="card">
          <h3>{t('git-merge', { passed: clean.passed })}</h3>
          <Change base={base} text={clean.text} />
        </section>
      )}
      {sides.map(
        ({ merge }, side) =>
          merge && (
            <section class="card">
              {heading(
                'merge-of',
                side,
                t('merge-note', { passed: merge.verdict.passed, commits: merge.commits }),
              )}
              <Change base={base} text={merge.text} />
              <Failures merge={merge} />
            </section>
          ),
      )}
      <section class="card">
        <h3>{t('model-merge')}</h3>
        <Code lines={toLines(round.merged)} path={path} />
      </section>
    </div>
  );
}

function Failures({ merge: { verdict } }: { merge: NonNullable<SideLookBack['merge']> }): JSX.Element {
  return (
    <>
      <FaultLine fault={verdict.fault} />
      <CheckList checks={verdict.checks.filter(({ failure }) => failure)} verdict={verdict} />
    </>
  );
}
