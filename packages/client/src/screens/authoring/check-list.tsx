import { DRAFT_LIMITS, type DraftCheck } from '@mergerace/shared/authoring/draft';
import { readLiteral } from '@mergerace/shared/authoring/literal';
import { SIDES, VERSIONS } from '@mergerace/shared/merge/merge';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { rich, t } from '../../i18n/authoring.ts';
import { ConfirmDialog } from '../parts/confirm-button.tsx';
import { versionName } from '../parts/words.ts';
import { emptyCheck } from './drafts.ts';
import { Problems, SelectField, SmallButton, TextField } from './fields.tsx';
import type { Form } from './form.ts';
import { checkedKind } from './versions.tsx';

const SAMPLES = {
  python: ['total([5], coupon=9)', '0'],
  javascript: ['total([5], 9)', '0'],
  typescript: ['total([5], 9)', '0'],
  data: ['file.data.retries', '3'],
  text: ["file.text.includes('8:30')", 'true'],
};

export function CheckList({ form }: { form: Form }): JSX.Element {
  const {
    draft: { checks, path },
    edit,
  } = form;
  const lacking = SIDES.find((side) => !checks.some((check) => check.for === side)) ?? 'merge';
  return (
    <section class="card stack">
      <header>
        <h3>{t('checks')}</h3>
        <p class="muted">
          {t('checks-note')} {rich('checked-as', { language: checkedKind(path) })}
        </p>
      </header>
      {checks.map((check, index) => (
        <CheckFields form={form} check={check} index={index} />
      ))}
      <Problems form={form} at={['checks']} />
      {checks.length < DRAFT_LIMITS.checks && (
        <button type="button" onClick={() => edit((next) => next.checks.push(emptyCheck(lacking)))}>
          {t('add-check')}
        </button>
      )}
    </section>
  );
}

interface Props {
  form: Form;
  check: DraftCheck;
  index: number;
}

function CheckFields({ form, check, index }: Props): JSX.Element {
  const number = index + 1;
  const change = (changed: Partial<DraftCheck>): void =>
    form.edit((next) => Object.assign(next.checks[index] ?? {}, changed));
  const field = (key: 'name' | 'run' | 'value') => ({
    form,
    at: ['checks', index, key],
    value: check[key],
    onChange: (value: string) => change({ [key]: value }),
  });
  const expectAndRun = (actual: string): void => {
    change({ value: actual });
    form.run();
  };
  const [isAsked, setAsked] = useState(false);
  const remove = (): void => form.edit((next) => next.checks.splice(index, 1));
  const [run, value] = SAMPLES[checkedKind(form.draft.path)];
  return (
    <fieldset class={`check ${check.for}`} aria-label={t('check', { number })}>
      <div class="about">
        <TextField {...field('name')} label={t('check-name')} />
        <SelectField
          label={t('check-for')}
          value={check.for}
          options={[...SIDES, 'merge'] as const}
          nameOf={(side) => t('for', { side })}
          onChange={(side) => change({ for: side })}
        />
        <SmallButton
          label="✕"
          name={t('remove-check', { number })}
          onClick={() => (check.name || check.run ? setAsked(true) : remove())}
        />
      </div>
      <div class="test">
        <TextField {...field('run')} label={t('check-run')} isCode rows={1} placeholder={run} />
        <SelectField
          label={t('check-outcome')}
          value={check.outcome}
          options={['expect', 'throws'] as const}
          nameOf={(outcome) => t('outcome', { outcome })}
          onChange={(outcome) => change({ outcome })}
        />
        <TextField
          {...field('value')}
          label={t('check-value', { outcome: check.outcome })}
          isCode
          placeholder={check.outcome === 'expect' ? value : undefined}
        />
      </div>
      <Problems form={form} at={['checks', index]} />
      <Results form={form} check={check} index={index} onExpect={expectAndRun} />
      {isAsked && (
        <ConfirmDialog
          action={t('remove')}
          warning={t('remove-check-warning', { name: check.name || check.run })}
          onConfirm={remove}
          onClose={() => setAsked(false)}
        />
      )}
    </fieldset>
  );
}

/** How the check fares on each version, and what its own side gives if that fails it. */
function Results({
  form,
  check,
  index,
  onExpect,
}: Props & { onExpect(value: string): void }): JSX.Element | null {
  const versions = form.findings?.versions;
  if (!versions || !check.run.trim()) return null;
  const actual = check.for === 'merge' ? undefined : versions[check.for].checks[index]?.failure?.actual;
  const hasValue = !form.problems.some(({ at }) => at.join() === `checks,${index},value`);
  return (
    <div class="row results">
      {hasValue &&
        VERSIONS.map((version) => {
          const result = versions[version].checks[index];
          const passes = result && !result.failure;
          // Only on its own side is a failure a fault.
          const look = passes ? 'right' : version === check.for ? 'wrong' : 'muted';
          return (
            <span class={look}>
              {passes ? '✓' : '✗'} {t(passes ? 'passes' : 'fails', { version: versionName(version) })}
            </span>
          );
        })}
      {actual !== undefined && (
        <p class="row gives">
          <span>{rich('gives', { version: versionName(check.for), actual })}</span>
          {check.outcome === 'expect' && readLiteral(actual) !== undefined && (
            <SmallButton label={t('use-value')} onClick={() => onExpect(actual)} />
          )}
        </p>
      )}
    </div>
  );
}
