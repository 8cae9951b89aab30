import { DRAFT_LIMITS, type Place, type Problem } from '@mergerace/shared/authoring/draft';
import { languageOf } from '@mergerace/shared/languages/languages';
import { MAX_LINE_LENGTH } from '@mergerace/shared/puzzle/puzzle-file';
import type { Verdict } from '@mergerace/shared/puzzle/verdict';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { type CodeEditor, createEditor } from '../../code/code-editor.ts';
import { parserFor } from '../../code/syntax.ts';
import { rich, t } from '../../i18n/authoring.ts';
import { Checks } from '../parts/checks.tsx';
import { type Form, homeOf } from './form.ts';

const MAX_PROSE_LENGTH = 2000;

function those(problems: Problem[], at: Place): Problem[] {
  return problems.filter((problem) => homeOf(problem) === at.join('.'));
}

/** Why the checks failed or could not run. A fault's line counts from the top of the file. */
export function Failure({ verdict }: { verdict: Verdict }): JSX.Element {
  const { fault } = verdict;
  if (!fault) return <Checks report={verdict} failuresOnly />;
  return <p class="error fault">{t('fault', { message: fault.message, line: fault.line ?? 0 })}</p>;
}

/** The problems and warnings of one place in the form. */
export function Problems({ form, at }: { form: Form; at: Place }): JSX.Element {
  return (
    <>
      {those(form.problems, at).map(({ code, values, verdict }) => (
        <div class="error problem" tabIndex={-1}>
          {rich(code, values)}
          {verdict && <Failure verdict={verdict} />}
        </div>
      ))}
      {those(form.warnings, at).map(({ code, values }) => (
        <p class="warning">{rich(code, values)}</p>
      ))}
    </>
  );
}

interface FieldProps {
  form: Form;
  at: Place;
  label: string;
  value: string;
  onChange(value: string): void;
}

interface TextProps extends FieldProps {
  note?: ComponentChildren;
  placeholder?: string;
  /** With this many lines at least, it may have more. Without, it is one line. */
  rows?: number;
  isCode?: boolean;
}

export function TextField({
  form,
  at,
  label,
  value,
  onChange,
  note,
  placeholder,
  rows,
  isCode,
}: TextProps): JSX.Element {
  const id = useId();
  const shared = {
    id,
    value,
    placeholder,
    class: isCode ? 'mono' : '',
    spellcheck: !isCode,
    autocapitalize: isCode ? ('off' as const) : undefined,
    autocomplete: 'off',
    maxLength: rows || at.at(-1) === 'value' ? MAX_PROSE_LENGTH : MAX_LINE_LENGTH,
    'aria-invalid': those(form.problems, at).length > 0,
    'aria-describedby': `${id}-notes`,
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) => onChange(currentTarget.value),
  };
  return (
    <div class="field" data-field>
      <label for={id}>{label}</label>
      {rows ? (
        <textarea {...shared} rows={Math.max(rows, value.split('\n').length)} />
      ) : (
        <input {...shared} />
      )}
      <div id={`${id}-notes`} class="notes">
        <Problems form={form} at={at} />
        {note}
      </div>
    </div>
  );
}

interface SelectProps<T> {
  label: string;
  value: T;
  options: readonly T[];
  nameOf(option: T): string;
  onChange(value: T): void;
}

export function SelectField<T extends string>({
  label,
  value,
  options,
  nameOf,
  onChange,
}: SelectProps<T>): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={({ currentTarget }) => onChange(currentTarget.value as T)}>
        {options.map((option) => (
          <option value={option}>{nameOf(option)}</option>
        ))}
      </select>
    </div>
  );
}

/** An editor in the language of the draft's file. Its label is for screen readers. */
export function CodeField(props: FieldProps): JSX.Element {
  const { form, at, label, value } = props;
  const [language, parser] = [languageOf(form.draft.path), parserFor(form.draft.path)];
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<CodeEditor | undefined>(undefined);
  const shown = useRef(value);
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    shown.current = value;
    editor.current = createEditor({
      parent: host.current as HTMLElement,
      text: value,
      label,
      parser,
      language,
      onChange(text) {
        if (text === shown.current) return;
        shown.current = text;
        latest.current.onChange(text);
      },
      onSubmit: () => latest.current.form.run(),
    });
    return () => editor.current?.destroy();
  }, [label]);
  useLayoutEffect(() => editor.current?.setLanguage(language, parser), [language, parser]);
  useLayoutEffect(() => {
    if (value === shown.current) return;
    shown.current = value;
    editor.current?.setText(value);
  }, [value]);

  return (
    <div class="code-field">
      <div ref={host} class={`code ${those(form.problems, at).length ? 'invalid' : ''}`} />
      {value.length > DRAFT_LIMITS.text && (
        <p class="error problem" tabIndex={-1}>
          {t('too-long', { most: DRAFT_LIMITS.text })}
        </p>
      )}
      <Problems form={form} at={at} />
    </div>
  );
}

export function SmallButton({
  label,
  name,
  onClick,
}: {
  label: string;
  name?: string;
  onClick(): void;
}): JSX.Element {
  return (
    <button type="button" class="small" aria-label={name} onClick={onClick}>
      {label}
    </button>
  );
}
