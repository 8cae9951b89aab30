import type { Gradebook as Book, CellState, GradebookRow } from '@mergerace/shared/course/gradebook';
import { isInGroup } from '@mergerace/shared/course/student';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { linkTo } from '../../i18n/catalog.ts';
import { GRADEBOOK } from '../../i18n/course.ts';
import { Dialog } from '../parts/dialog.tsx';
import { download, fileName } from '../parts/download.ts';
import { useAction } from '../parts/use-action.tsx';
import { conceptName } from '../parts/words.ts';
import type { SectionProps } from './course-api.ts';
import { Pending } from './parts.tsx';
import { useFilter } from './roster/filter.tsx';
import { StudentDialog } from './roster/student-dialog.tsx';
import { useLoaded } from './use-loaded.ts';

const { t, rich } = GRADEBOOK;
const SHAPES = ['moodle', 'canvas', 'full'] as const;

const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);
const hasNotStarted = ({ cells }: GradebookRow, column: number): boolean =>
  ['waiting', 'missed'].includes(cells[column]?.[0] ?? '');
const lookOf = (part: number, whole: number): string =>
  !whole ? '' : part >= 0.75 * whole ? 'high' : part >= 0.5 * whole ? 'middle' : 'low';

/** Thousands of cells say a few hundred things, and making a sentence is slow. */
const cellTexts = new Map<string, string>();

function cellText(state: CellState, score: number): string {
  const key = `${state} ${score}`;
  const text = cellTexts.get(key) ?? t('cell', { state, score });
  cellTexts.set(key, text);
  return text;
}

export function Gradebook(props: SectionProps): JSX.Element {
  const {
    api,
    course,
    home,
    rest: [page],
  } = props;
  const loaded = useLoaded(() => api.ask<Book>('/gradebook'), [api]);
  const [opened, open] = useState('');
  const [isExporting, setExporting] = useState(false);
  /** The column whose non-starters alone are listed. */
  const [chosen, choose] = useState<number>();
  const book = loaded.value;
  const byConcept = page === 'concepts';
  const idle = byConcept ? undefined : chosen;
  const { group, shown, controls, more } = useFilter(
    book?.rows.filter((row) => idle === undefined || hasNotStarted(row, idle)) ?? [],
    course,
  );
  if (!book) return <Pending of={loaded} />;
  if (!book.rows.length || !book.assignments.length)
    return (
      <p class="card boxed muted">
        {rich('empty', {
          roster: linkTo(`/course/${api.id}/roster`),
          work: linkTo(`/course/${api.id}/work`),
        })}
      </p>
    );

  const inGroup = book.rows.filter((row) => isInGroup(row, group));
  const Part = byConcept ? CONCEPTS : ASSIGNMENTS;
  return (
    <>
      <div class="row">
        <a class="button small" href={home} aria-current={!byConcept}>
          {t('by-assignment')}
        </a>
        <a class="button small" href={`${home}/concepts`} aria-current={byConcept}>
          {t('by-concept')}
        </a>
        {controls}
        <span class="grows" />
        <button type="button" onClick={loaded.reload}>
          {t('refresh')}
        </button>
        <button type="button" class="primary" onClick={() => setExporting(true)}>
          {t('export')}
        </button>
      </div>
      <Pending of={loaded} />
      <div class="card sheet gradebook">
        <table>
          <thead>
            <tr>
              <th scope="col">
                {t('student')} <span class="muted">{t('count', { count: inGroup.length })}</span>
              </th>
              <Part.Headings book={book} rows={inGroup} idle={idle} onChoose={choose} />
            </tr>
          </thead>
          <tbody>
            {shown.map((row) => (
              <tr key={row.id}>
                <th scope="row">
                  <button type="button" onClick={() => open(row.id)}>
                    <bdi>{row.name}</bdi>
                  </button>{' '}
                  <span class="muted">{row.idNumber}</span>
                </th>
                <Part.Cells book={book} row={row} />
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {more}
      <p class="muted">
        {t(byConcept ? 'concept-legend' : 'legend')}{' '}
        {!byConcept && book.rows.some((row) => row.unrecognised.length) && (
          <span class="hint">{t('unrecognised')}</span>
        )}
      </p>
      {opened && (
        <StudentDialog
          {...props}
          id={opened}
          reload={() => Promise.all([props.reload(), loaded.reload()]).then()}
          onClose={() => open('')}
        />
      )}
      {isExporting && (
        <Exporting {...props} group={group} rows={inGroup} onClose={() => setExporting(false)} />
      )}
    </>
  );
}

interface Columns {
  Headings(props: {
    book: Book;
    rows: GradebookRow[];
    idle?: number;
    onChoose(column?: number): void;
  }): JSX.Element;
  Cells(props: { book: Book; row: GradebookRow }): JSX.Element;
}

const ASSIGNMENTS: Columns = {
  Headings: ({ book, rows, idle, onChoose }) => (
    <>
      <th scope="col">{t('total')}</th>
      {book.assignments.map(({ title, points }, column) => {
        const scores = rows.flatMap(({ cells }) =>
          ['started', 'finished'].includes(cells[column]?.[0] ?? '') ? (cells[column]?.[1] ?? 0) : [],
        );
        const count = rows.filter((row) => hasNotStarted(row, column)).length;
        return (
          <th scope="col">
            <bdi title={title}>{title}</bdi>
            <span class="muted">
              {t('about-column', {
                points,
                started: scores.length,
                mean: sum(scores) / (scores.length || 1),
              })}
            </span>
            <button
              type="button"
              class="small"
              disabled={!count && idle !== column}
              aria-pressed={idle === column}
              onClick={() => onChoose(idle === column ? undefined : column)}
            >
              {t('not-started', { count })}
            </button>
          </th>
        );
      })}
    </>
  ),
  Cells: ({ book, row: { cells, score, points, unrecognised } }) => (
    <>
      <td class="total">{points > 0 && rich('sum', { score, points })}</td>
      {cells.map(([state, earned], column) => (
        <td
          class={`${state} ${state === 'started' || state === 'finished' ? lookOf(earned ?? 0, book.assignments[column]?.points ?? 0) : ''}`}
        >
          {cellText(state, earned ?? 0)}
          {unrecognised.includes(column) && <b class="hint"> ?</b>}
        </td>
      ))}
    </>
  ),
};

const CONCEPTS: Columns = {
  Headings: ({ book, rows }) => (
    <>
      {book.concepts.map((concept, column) => {
        const [right = 0, possible = 0] = [0, 1].map((part) =>
          sum(rows.map(({ concepts }) => concepts[column]?.[part] ?? 0)),
        );
        return (
          <th scope="col">
            <bdi>{conceptName(concept)}</bdi>
            <span class="muted">
              {possible > 0 && t('concept-share', { share: right / possible, possible })}
            </span>
          </th>
        );
      })}
    </>
  ),
  Cells: ({ row }) => (
    <>
      {row.concepts.map(([right, possible]) => (
        <td class={lookOf(right, possible)}>{possible > 0 && t('concept-cell', { right, possible })}</td>
      ))}
    </>
  ),
};

function Exporting({
  api,
  course,
  group,
  rows,
  onClose,
}: SectionProps & { group: string; rows: GradebookRow[]; onClose(): void }): JSX.Element {
  const { error, run } = useAction();
  const save = (shape: string): void =>
    run(async () =>
      download(
        `${fileName(`${course.title} ${group} ${shape}`)}.csv`,
        await api.file(`/gradebook.csv?${new URLSearchParams({ shape, group })}`),
      ),
    );
  const nameless = rows.filter(
    ({ idNumber, email, login, canvasId }) => !(idNumber || email || login || canvasId),
  ).length;
  return (
    <Dialog title={group ? t('export-group', { group }) : t('export-all')} onClose={onClose}>
      <ul class="lines">
        {SHAPES.map((shape) => (
          <li class="row shape">
            <button type="button" onClick={() => save(shape)}>
              {t(`for-${shape}`)}
            </button>
            <p class="grows muted">{t(`about-${shape}`)}</p>
          </li>
        ))}
      </ul>
      {nameless > 0 && (
        <p>
          <span class="hint">{t('without-ids', { count: nameless })}</span>
        </p>
      )}
      <p class="muted">{t('export-note')}</p>
      {error}
    </Dialog>
  );
}
