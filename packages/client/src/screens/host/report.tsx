import type { ClassReport, Marks } from '@mergerace/shared/classroom/report';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LOCALE } from '../../i18n/catalog.ts';
import { REPORT } from '../../i18n/host.ts';
import { request, requestFile } from '../../session/api.ts';
import { hostKeyFor } from '../../session/hosting.ts';
import { download } from '../parts/download.ts';
import { DeadEnd, Loading, Page } from '../parts/page.tsx';
import { ShareBars, shareOf } from '../parts/share-bars.tsx';
import { useAction } from '../parts/use-action.tsx';
import { useFetched } from '../parts/use-fetched.ts';
import { conceptName, dateAndTime } from '../parts/words.ts';

const { t } = REPORT;

export function ReportPage({ code }: { code: string }): JSX.Element {
  const [secret] = useState(() => hostKeyFor(code));
  const { value: report, error } = useFetched(() =>
    request<ClassReport>(`classes/${code}/report`, undefined, { secret }),
  );
  const saving = useAction();
  if (error) return <DeadEnd message={error} />;
  if (!report) return <Loading what={t('loading')} />;

  const save = (format: string): void =>
    saving.run(async () =>
      download(
        `mergerace-${code}.${format}`,
        await requestFile(`classes/${code}/export.${format}`, undefined, { secret }),
      ),
    );
  // The first and the last round in which an answer could be wrong.
  const marked = [...report.rounds.keys()].filter((index) => report.rounds[index]?.tried);
  const ends = marked.length > 1 ? [marked[0] as number, marked.at(-1) as number] : [];
  const { right, tried, possible } = report;

  return (
    <Page title={t('title')} crumb={<a href={`/host/${code}`}>{t('back')}</a>} class="report">
      <div class="row spread">
        <h1>
          <bdi>{report.title}</bdi>
        </h1>
        <div class="row not-printed">
          {saving.error}
          <button type="button" onClick={() => print()}>
            {t('print')}
          </button>
          <button type="button" onClick={() => save('csv')}>
            {t('export-csv')}
          </button>
          <button type="button" onClick={() => save('json')}>
            {t('export-json')}
          </button>
        </div>
      </div>
      <p class="muted">
        {t('summary', {
          created: dateAndTime(report.createdAt),
          learners: report.learners.length,
          right,
          tried,
          possible,
        })}
      </p>
      <div class="charts">
        <section class="card stack">
          <h2>
            {t('by-round')} <span class="muted">{t('of-possible')}</span>
          </h2>
          <ShareBars
            rows={report.rounds.map((round) => ({
              ...round,
              name: `${round.number}. ${round.title}`,
              note: t('about-round', {
                homework: round.isHomework,
                started: dateAndTime(round.startedAt ?? 0),
                dealt: round.dealt,
                tried: round.tried,
                possible: round.possible,
              }),
            }))}
          />
          {ends.length > 0 && <FirstAgainstLast report={report} ends={ends} />}
        </section>
        <section class="card stack">
          <h2>
            {t('by-concept')} <span class="muted">{t('of-tried')}</span>
          </h2>
          <ShareBars
            rows={report.concepts.map(({ concept, right, tried }) => ({
              right,
              tried,
              name: conceptName(concept),
            }))}
          />
        </section>
      </div>
      <h2>{t('by-learner')}</h2>
      <LearnerTable report={report} ends={ends} />
    </Page>
  );
}

interface Props {
  report: ClassReport;
  /** The indexes of the two rounds to compare, or none. */
  ends: number[];
}

const TIMES = new Intl.DateTimeFormat(LOCALE, {
  month: 'short',
  day: 'numeric',
  hour: 'numeric',
  minute: '2-digit',
});

function isWeak({ right, tried }: Marks): boolean {
  return tried > 0 && right / tried <= 0.5;
}

/** Shares are of all that was dealt, so that doing little never looks like doing well. */
function LearnerTable({ report: { learners, rounds, concepts }, ends }: Props): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: on a phone it scrolls, so a keyboard must reach it
    <section class="card by-learner" aria-label={t('by-learner')} tabIndex={0}>
      <table class="standings">
        <thead>
          <tr>
            {(['learner', 'puzzles-done', 'right-first-time', 'tried', 'score'] as const).map((id) => (
              <th>{t(id)}</th>
            ))}
            {ends.map((index, isLast) => (
              <th>{t(isLast ? 'last-round' : 'first-round', { number: rounds[index]?.number ?? 0 })}</th>
            ))}
            <th class="words">{t('when')}</th>
            <th class="words">{t('weak-concepts')}</th>
          </tr>
        </thead>
        <tbody>
          {learners.map((learner) => (
            <tr>
              <th scope="row">
                <bdi>{learner.nickname}</bdi>
              </th>
              <td>{t('part', { part: learner.done, whole: learner.dealt })}</td>
              <td>
                {t('part', { part: learner.right, whole: learner.possible })} <b>{shareOf(learner)}</b>
              </td>
              <td>{learner.tried}</td>
              <td>{t('points', { score: learner.score })}</td>
              {ends.map((index) => (
                <td>{shareOf(learner.rounds[index] as Marks)}</td>
              ))}
              <td class="words">
                {learner.firstMoveAt && learner.lastMoveAt
                  ? TIMES.formatRange(learner.firstMoveAt, learner.lastMoveAt)
                  : t('never')}
              </td>
              <td class="words">
                {concepts
                  .filter((_, index) => isWeak(learner.concepts[index] as Marks))
                  .map(({ concept }) => conceptName(concept))
                  .join(', ')}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function FirstAgainstLast({ report: { rounds, learners }, ends }: Props): JSX.Element {
  const pair = (marks: Marks[]) => ends.map((index) => marks[index]) as [Marks, Marks];
  const [first, last] = pair(rounds);
  const inBoth = learners.map((learner) => pair(learner.rounds)).filter(([a, b]) => a.tried && b.tried);
  const better = inBoth.filter(([a, b]) => b.right / b.possible > a.right / a.possible).length;
  return (
    <>
      <h2>{t('first-against-last')}</h2>
      <p class="leap">
        {shareOf(first)} <span class="muted">→</span> {shareOf(last)}
      </p>
      <p class="muted">{t('did-better', { better, count: inBoth.length })}</p>
    </>
  );
}
