import type { Accuracy } from '@mergerace/shared/match/first-tries';
import type { JSX } from 'preact';

export function shareOf({ right, tried }: Accuracy): string {
  return tried ? `${Math.round((100 * right) / tried)}%` : '—';
}

/** A bar chart of how often first tries were right. */
export function ShareBars({ rows }: { rows: (Accuracy & { name: string })[] }): JSX.Element {
  if (!rows.length) return <p class="muted">Nothing has been played yet.</p>;
  return (
    <dl class="bars">
      {rows.map((row) => (
        <>
          <dt>
            <bdi>{row.name}</bdi>
          </dt>
          <dd>
            <span class="trough">
              <span class="bar good" style={{ width: row.tried ? shareOf(row) : 0 }} />
            </span>
            <b>{shareOf(row)}</b>
            <span class="muted">of {row.tried}</span>
          </dd>
        </>
      ))}
    </dl>
  );
}
