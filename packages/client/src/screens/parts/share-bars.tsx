import type { Accuracy } from '@mergerace/shared/match/first-tries';
import type { JSX } from 'preact';
import { FIGURES } from '../../i18n/figures.ts';

const { t } = FIGURES;

/** Where `possible` is known, what was not tried counts as not right. */
export type Share = Accuracy & { possible?: number };

export function shareOf({ right, tried, possible = tried }: Share): string {
  return tried ? t('share', { share: right / possible }) : '—';
}

/** A bar chart of how often first tries were right. */
export function ShareBars({ rows }: { rows: (Share & { name: string; note?: string })[] }): JSX.Element {
  if (!rows.length) return <p class="muted">{t('nothing-played')}</p>;
  return (
    <dl class="bars">
      {rows.map(({ name, note, right, tried, possible = tried }) => (
        <>
          <dt>
            <bdi>{name}</bdi>
          </dt>
          <dd>
            <span class="trough">
              <span class="bar good" style={{ width: `${tried && (100 * right) / possible}%` }} />
            </span>
            <b>{shareOf({ right, tried, possible })}</b>
            <span class="muted">{t('of', { whole: possible })}</span>
          </dd>
          {note && <dd class="muted note">{note}</dd>}
        </>
      ))}
    </dl>
  );
}
