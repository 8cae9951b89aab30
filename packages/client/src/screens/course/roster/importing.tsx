import { COURSE_LIMITS } from '@mergerace/shared/course/limits';
import {
  COLUMN_ROLES,
  type ColumnRole,
  type RosterPreview,
  type RosterRequest,
  SEPARATORS,
  type Separator,
} from '@mergerace/shared/course/roster-file';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { listOf } from '../../../i18n/catalog.ts';
import { ROSTER } from '../../../i18n/course.ts';
import { FileButton } from '../../parts/file-button.tsx';
import { useAction } from '../../parts/use-action.tsx';
import { useTyped } from '../../parts/use-typed.ts';
import type { SectionProps } from '../course-api.ts';
import { Field, onFields, Select } from '../parts.tsx';

const { t } = ROSTER;
const MAX_PROBLEMS = 20;
const MAX_NAMES = 8;

type Asked = Partial<RosterRequest>;
interface Shown {
  asked: Asked;
  preview: RosterPreview;
}

async function base64Of(file: File): Promise<string> {
  const limit = COURSE_LIMITS.rosterKilobytes;
  if (file.size > limit * 1024) throw new Error(t('too-large', { file: file.name, limit }));
  return btoa(
    Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(''),
  );
}

/** Takes a roster, shows how it was read, and stores it once the teacher agrees. */
export function Importing({
  api,
  course,
  onDone,
  onAddOne,
}: SectionProps & { onDone(): Promise<void>; onAddOne(): void }): JSX.Element {
  const typed = useTyped(`roster ${api.id}`);
  const [shown, show] = useState<Shown>();
  const { busy, error, run } = useAction();
  const read = async (asked: Asked): Promise<void> =>
    show({ asked, preview: await api.ask('/roster/preview', asked) });
  const readFile = (file: File): void => run(async () => read({ file: await base64Of(file) }));

  if (!shown)
    return (
      <form class="card stack boxed" onSubmit={onFields(() => run(() => read({ text: typed.input.value })))}>
        <h2>{t(course.students ? 'update-roster' : 'first-roster')}</h2>
        <p class="muted">{t('about-roster')}</p>
        <p class="row">
          <FileButton
            class="primary"
            label={t('choose-file')}
            accept=".csv,.tsv,.txt,text/*"
            onFile={readFile}
          />
          <span class="muted">{t('where-from')}</span>
        </p>
        <Field label={t('paste')}>
          <textarea
            rows={7}
            required
            spellcheck={false}
            placeholder={t('paste-example')}
            {...typed.input}
            onDrop={(event) => {
              const [file] = event.dataTransfer?.files ?? [];
              if (!file) return;
              event.preventDefault();
              readFile(file);
            }}
          />
        </Field>
        <p class="row">
          <button type="submit" disabled={busy}>
            {t('preview')}
          </button>
          {error}
          <span class="grows" />
          <button type="button" class="small" onClick={onAddOne}>
            {t('add-student')}
          </button>
        </p>
      </form>
    );

  const { asked, preview } = shown;
  const answer = (change: Asked): void => run(() => read({ ...asked, ...change }));
  const confirm = (): void =>
    run(async () => {
      try {
        await api.ask('/roster', { ...asked, seen: preview.digest });
      } catch (refusal) {
        await read(asked);
        throw refusal;
      }
      typed.clear();
      await onDone();
    });
  const count = (change: string): number => preview.entries.filter((entry) => entry.change === change).length;
  const groups = new Set(preview.entries.flatMap((entry) => entry.groups));
  const { missing, problems } = preview;
  return (
    <>
      <section class="card stack">
        <div class="row">
          <h2 class="grows" aria-live="polite">
            {problems.length
              ? t('needs-answer', { count: problems.length })
              : t('found', { count: preview.entries.length, groups: groups.size })}{' '}
            {!problems.length && course.students > 0 && (
              <span class="muted">
                {t('changes', { added: count('new'), changed: count('changed'), same: count('same') })}
              </span>
            )}
          </h2>
          <button type="button" onClick={() => show(undefined)}>
            {t('start-again')}
          </button>
          <button type="button" class="primary" disabled={busy || problems.length > 0} onClick={confirm}>
            {t('confirm')}
          </button>
        </div>
        {error}
        <Problems {...shown} answer={answer} />
        {missing.length > 0 && (
          <div class="choices">
            <label>
              <input
                type="checkbox"
                checked={asked.dropMissing}
                onChange={() => show({ preview, asked: { ...asked, dropMissing: !asked.dropMissing } })}
              />
              {t('drop-missing', {
                count: missing.length,
                names: listOf(missing.slice(0, MAX_NAMES)),
                more: missing.length > MAX_NAMES,
              })}
            </label>
          </div>
        )}
        {preview.columns.length > 0 && <Reading {...shown} answer={answer} />}
      </section>
      {preview.entries.length > 0 && <Entries {...shown} />}
    </>
  );
}

type Asking = Shown & { answer(change: Asked): void };

function Problems({ asked, preview: { problems, readings }, answer }: Asking): JSX.Element | null {
  if (!problems.length) return null;
  return (
    <ul class="lines problems" role="alert">
      {problems.slice(0, MAX_PROBLEMS).map(({ code, line, values }) => (
        <li class="row">
          <p class="grows">
            {line && <b>{t('line', { line })} </b>}
            {t(`problem-${code}`, values)}
          </p>
          {line && (
            <button
              type="button"
              class="small"
              onClick={() => answer({ skip: [...(asked.skip ?? []), line] })}
            >
              {t('leave-out', { line })}
            </button>
          )}
          {code === 'separator' && (
            <>
              <button type="button" class="small" onClick={() => answer({ separator: 'none' })}>
                {t('one-name-a-line')}
              </button>
              <button type="button" class="small" onClick={() => answer({ separator: 'comma' })}>
                {t('several-columns')}
              </button>
            </>
          )}
        </li>
      ))}
      {readings.map(({ encoding, sample }) => (
        <li class="row">
          <button type="button" class="small" onClick={() => answer({ encoding })}>
            <bdi>{sample}</bdi>
          </button>
          <code class="muted">{encoding}</code>
        </li>
      ))}
    </ul>
  );
}

/** What each column was taken for. The teacher can correct any of it. */
function Reading({
  asked,
  preview: { columns, separator, header, skipped, problems },
  answer,
}: Asking): JSX.Element {
  const roles = columns.map(({ role }) => role);
  const lines = [...new Set([0, 1, 2, 3, 4, 5, header])];
  return (
    <details
      open={problems.some(({ line }) => !line) || asked.columns !== undefined || asked.header !== undefined}
    >
      <summary>
        {t('how-read', {
          used: listOf(columns.flatMap(({ role }) => (role === 'ignored' ? [] : t('column', { role })))),
          skipped: skipped.length,
        })}
      </summary>
      <div class="stack">
        <div class="row ends">
          <Select
            label={t('separator')}
            value={separator}
            onChange={(chosen) => answer({ separator: chosen, columns: undefined })}
            options={(Object.keys(SEPARATORS) as Separator[]).map((name) => [
              name,
              t('separator-name', { name }),
            ])}
          />
          <Select
            label={t('headings')}
            value={header}
            onChange={(line) => answer({ header: line, columns: undefined })}
            options={lines.map((line) => [line, t('heading-line', { line })])}
          />
          <Field label={t('put-in-group')}>
            <input
              maxLength={120}
              defaultValue={asked.group}
              onChange={(event) => answer({ group: event.currentTarget.value.trim() || undefined })}
            />
          </Field>
        </div>
        <div class="sheet">
          <table>
            <tbody>
              <tr>
                {columns.map(({ heading, role }, index) => (
                  <td>
                    <Select<ColumnRole>
                      label={heading || t('column-number', { number: index + 1 })}
                      value={role}
                      onChange={(chosen) => answer({ columns: roles.with(index, chosen) })}
                      options={COLUMN_ROLES.map((other) => [other, t('column', { role: other })])}
                    />
                  </td>
                ))}
              </tr>
              {columns[0]?.samples.map((_, row) => (
                <tr>
                  {columns.map(({ samples, role }) => (
                    <td class={role === 'ignored' ? 'muted' : ''}>
                      <bdi>{samples[row]}</bdi>
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
        <ul class="muted">
          {skipped.slice(0, MAX_PROBLEMS).map((row) => (
            <li>{t('skipped', row)}</li>
          ))}
        </ul>
      </div>
    </details>
  );
}

function Entries({ preview: { entries } }: Shown): JSX.Element {
  const columns = (['name', 'idNumber', 'email', 'login', 'canvasId'] as const).filter((column) =>
    entries.some((entry) => entry[column]),
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it
    <section class="sheet framed" aria-label={t('preview')} tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th scope="col">{t('line-heading')}</th>
            {columns.map((role) => (
              <th scope="col">{t('column', { role })}</th>
            ))}
            <th scope="col">{t('groups')}</th>
            <th scope="col">{t('change-heading')}</th>
          </tr>
        </thead>
        <tbody>
          {entries.map((entry) => (
            <tr>
              <td class="muted">{entry.line}</td>
              {columns.map((column) => (
                <td>
                  <bdi>{entry[column]}</bdi>
                </td>
              ))}
              <td>
                <bdi>{entry.groups.join(' · ')}</bdi>
              </td>
              <td>
                <span class={{ new: 'right', changed: 'hint', same: 'muted' }[entry.change]}>
                  {t('change', { change: entry.change })}
                </span>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
