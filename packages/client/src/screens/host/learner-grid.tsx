import type { Cell } from '@mergerace/shared/classroom/progress';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LOCALE } from '../../i18n/catalog.ts';
import { CONSOLE } from '../../i18n/host.ts';
import type { HostProps, LearnerRow } from './host-session.ts';
import { LearnerDialog } from './learner-dialog.tsx';

const { t } = CONSOLE;

/** Past this many rows they are drawn closer together. */
const ROOMY_ROWS = 18;

const LANDED: Cell[] = ['right', 'fixed', 'shown'];

const FILTERS = {
  all: () => true,
  stuck: ({ cells }: LearnerRow) => cells.includes('stuck'),
  offline: ({ connected }: LearnerRow) => !connected,
  done: ({ cells }: LearnerRow) => cells.every((cell) => LANDED.includes(cell)),
};

/** A row for each learner and a column for each puzzle. Rows keep their order, so that a click never lands on somebody else. */
export function LearnerGrid({ host, view }: HostProps): JSX.Element {
  const { learners, rounds, focus } = view;
  const [filter, setFilter] = useState<keyof typeof FILTERS>('all');
  const [search, setSearch] = useState('');
  const [chosen, choose] = useState('');
  const rows = learners
    .filter(
      (row) =>
        FILTERS[filter](row) &&
        `${row.nickname} ${row.name ?? ''}`.toLowerCase().includes(search.toLowerCase()),
    )
    .sort((a, b) => (a.name ?? a.nickname).localeCompare(b.name ?? b.nickname, LOCALE, { numeric: true }));
  const opened = learners.find(({ id }) => id === chosen);

  return (
    <section class="card learners" aria-label={t('learners')}>
      <div class="row">
        <h2 class="grows">{t('learner-count', { count: learners.length })}</h2>
        {learners.length > ROOMY_ROWS && (
          <input
            type="search"
            aria-label={t('find-learner')}
            placeholder={t('find')}
            onInput={(event) => setSearch(event.currentTarget.value)}
          />
        )}
        {(Object.keys(FILTERS) as (typeof filter)[]).map((name) => {
          const size = learners.filter(FILTERS[name]).length;
          return (
            <button
              type="button"
              class={`small ${size ? name : ''}`}
              aria-pressed={name === filter}
              onClick={() => setFilter(name)}
            >
              {t(`filter-${name}`, { count: size })}
            </button>
          );
        })}
      </div>
      <div class="scrolls">
        <table class={learners.length > ROOMY_ROWS ? 'dense' : ''}>
          <thead>
            <tr>
              <td />
              {rounds[focus.round]?.puzzles.map((title, pr) => (
                <th scope="col">
                  <button
                    type="button"
                    title={title}
                    aria-pressed={focus.pr === pr}
                    onClick={() => host.send('focus', { round: focus.round, pr })}
                  >
                    <span>
                      {pr + 1} {title}
                    </span>
                    <b>{learners.filter(({ cells }) => LANDED.includes(cells[pr] ?? '')).length}</b>
                  </button>
                </th>
              ))}
              <th scope="col" class="score">
                {t('score')}
              </th>
            </tr>
          </thead>
          <tbody>
            {rows.map(({ id, nickname, name, connected, extraMs, cells, score }) => (
              <tr key={id}>
                <th scope="row">
                  <button type="button" onClick={() => view.course?.isAttempt || choose(id)}>
                    <bdi>{name ?? nickname}</bdi>
                    {name && !view.course?.isAttempt && <bdi class="muted">{nickname}</bdi>}
                    {!connected && <span class="hint">{t('offline')}</span>}
                    {extraMs > 0 && (
                      <span class="muted">
                        {t('extra-minutes', { minutes: Math.round(extraMs / 60_000) })}
                      </span>
                    )}
                  </button>
                </th>
                {cells.map((cell) => (
                  <td class={`cell ${cell}`}>{t('cell', { cell })}</td>
                ))}
                <td class="score">{t('points', { score })}</td>
              </tr>
            ))}
          </tbody>
        </table>
        {!learners.length && <p class="muted">{t('nobody-yet')}</p>}
      </div>
      {opened && <LearnerDialog host={host} view={view} learner={opened} onClose={() => choose('')} />}
    </section>
  );
}
