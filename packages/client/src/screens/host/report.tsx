import type { ClassReport } from '@mergerace/shared/classroom/report';
import type { Accuracy } from '@mergerace/shared/match/first-tries';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { request, requestFile } from '../../session/api.ts';
import { hostKeyFor } from '../../session/hosting.ts';
import { DeadEnd, Loading, Page } from '../parts/page.tsx';
import { ShareBars, shareOf } from '../parts/share-bars.tsx';
import { useAction } from '../parts/use-action.tsx';
import { useFetched } from '../parts/use-fetched.ts';
import { conceptName, count, dateAndTime } from '../parts/words.ts';

export function Report({ code }: { code: string }): JSX.Element {
  const [secret] = useState(() => hostKeyFor(code));
  const { value: report, error } = useFetched(() =>
    request<ClassReport>(`classes/${code}/report`, undefined, { secret }),
  );
  const download = useAction();
  if (error) return <DeadEnd message={error} />;
  if (!report) return <Loading what="Loading the report" />;

  const save = (format: string): void =>
    download.run(async () => {
      const href = URL.createObjectURL(
        await requestFile(`classes/${code}/export.${format}`, undefined, { secret }),
      );
      Object.assign(document.createElement('a'), { href, download: `mergerace-${code}.${format}` }).click();
    });
  // A round of open chunks alone shows nothing.
  const telling = [...report.rounds.keys()].filter((index) => report.rounds[index]?.tried);
  const ends = telling.length > 1 ? [telling[0] as number, telling.at(-1) as number] : [];

  return (
    <Page title="Class report" crumb={<a href={`/host/${code}`}>← class console</a>} class="report">
      <div class="row spread">
        <h1>
          <bdi>{report.title}</bdi>
        </h1>
        <div class="row not-printed">
          {download.error}
          <button type="button" onClick={() => print()}>
            Print
          </button>
          <button type="button" onClick={() => save('csv')}>
            Export CSV
          </button>
          <button type="button" onClick={() => save('json')}>
            Export JSON
          </button>
        </div>
      </div>
      <p class="muted">
        {dateAndTime(report.createdAt)} · {count(report.learners.length, 'learner')} · {shareOf(report)} right
        the first time. Chunks that any pick solves are left out.
      </p>
      <div class="charts">
        <section class="card stack">
          <h2>By round</h2>
          <ShareBars
            rows={report.rounds.map((round) => ({ ...round, name: `${round.number}. ${round.title}` }))}
          />
          {ends.length > 0 && <FirstAgainstLast report={report} ends={ends} />}
        </section>
        <section class="card stack">
          <h2>
            By concept <span class="muted">weakest first</span>
          </h2>
          <ShareBars
            rows={report.concepts.map((concept) => ({ ...concept, name: conceptName(concept.concept) }))}
          />
        </section>
      </div>
      <h2>By learner</h2>
      <table class="card standings">
        <thead>
          <tr>
            <th>Learner</th>
            <th>Score</th>
            <th>Right first time</th>
            {ends.map((index, last) => (
              <th>
                {last ? 'Last' : 'First'} round ({report.rounds[index]?.number})
              </th>
            ))}
            <th class="words">Worth another look</th>
          </tr>
        </thead>
        <tbody>
          {report.learners.map((learner) => (
            <tr>
              <th scope="row">
                <bdi>{learner.nickname}</bdi>
              </th>
              <td>{learner.score.toLocaleString('en')}</td>
              <td>
                {learner.right}/{learner.tried} <span class="muted">{shareOf(learner)}</span>
              </td>
              {ends.map((index) => (
                <td>{shareOf(learner.rounds[index] as Accuracy)}</td>
              ))}
              <td class="words">
                {report.concepts
                  .filter((_, index) => isWeak(learner.concepts[index] as Accuracy))
                  .map(({ concept }) => conceptName(concept))
                  .join(', ')}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </Page>
  );
}

function isWeak({ right, tried }: Accuracy): boolean {
  return tried > 0 && right / tried <= 0.5;
}

function FirstAgainstLast({
  report: { rounds, learners },
  ends,
}: {
  report: ClassReport;
  ends: number[];
}): JSX.Element {
  const pair = (tallies: Accuracy[]) => ends.map((index) => tallies[index]) as [Accuracy, Accuracy];
  const [first, last] = pair(rounds);
  const inBoth = learners.map((learner) => pair(learner.rounds)).filter(([a, b]) => a.tried && b.tried);
  const better = inBoth.filter(([a, b]) => b.right / b.tried > a.right / a.tried).length;
  return (
    <>
      <h2>First round against last</h2>
      <p class="leap">
        {shareOf(first)} <span class="muted">→</span> {shareOf(last)}
      </p>
      <p class="muted">
        {better} of the {inBoth.length} who played both did better in the last. The rounds have different
        puzzles, so a harder last round can hide real progress.
      </p>
    </>
  );
}
