import { instantOf, wallTime } from '@mergerace/shared/course/time-zone';
import type { ComponentChildren, JSX, TargetedSubmitEvent } from 'preact';
import { useState } from 'preact/hooks';
import { LOCALE } from '../../i18n/catalog.ts';
import { t as common } from '../../i18n/common.ts';
import type { Loaded } from './use-loaded.ts';

/** With the zone's name, since a reader may be somewhere else. */
export function timeIn(timeZone: string | undefined, time: number): string {
  const year = Math.abs(time - Date.now()) > 180 * 86_400_000 ? 'numeric' : undefined;
  return new Date(time).toLocaleString(LOCALE, {
    timeZone,
    year,
    weekday: 'short',
    day: 'numeric',
    month: 'short',
    hour: 'numeric',
    minute: '2-digit',
    timeZoneName: 'short',
  });
}

/** A handler that is given a form's fields. */
export function onFields(use: (fields: Record<string, string>) => void) {
  return (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    use(Object.fromEntries(new FormData(event.currentTarget)) as Record<string, string>);
  };
}

export function Field({
  label,
  class: look = '',
  children,
}: {
  label: string;
  class?: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: its child is the control
    <label class={`field ${look}`}>
      {label}
      {children}
    </label>
  );
}

interface SelectProps<T> {
  label: string;
  value: T;
  options: (readonly [T, string])[];
  disabled?: boolean;
  onChange(value: T): void;
}

export function Select<T>({ label, value, options, disabled, onChange }: SelectProps<T>): JSX.Element {
  return (
    <Field label={label}>
      <select
        aria-label={label}
        disabled={disabled}
        onChange={(event) => onChange(options[event.currentTarget.selectedIndex]?.[0] as T)}
      >
        {options.map(([option, name]) => (
          <option selected={option === value}>{name}</option>
        ))}
      </select>
    </Field>
  );
}

/** A time on the clocks of the course's zone. While it is half typed, the form cannot be sent. */
export function TimeField({
  label,
  timeZone,
  value,
  onChange,
}: {
  label: string;
  timeZone: string;
  value: number;
  onChange(time: number): void;
}): JSX.Element {
  const [text, setText] = useState(() => wallTime(value, timeZone));
  return (
    <Field label={label}>
      <input
        type="datetime-local"
        required
        min="2000-01-01T00:00"
        max="2099-12-31T23:59"
        value={text}
        onInput={({ currentTarget }) => {
          setText(currentTarget.value);
          if (currentTarget.validity.valid) onChange(instantOf(currentTarget.value, timeZone));
        }}
      />
    </Field>
  );
}

/** Says why something could not be loaded, or that it is on its way. */
export function Pending({ of: { value, error, reload } }: { of: Loaded<unknown> }): JSX.Element | null {
  if (!error) return value === undefined ? <p class="muted late">{common('loading')}…</p> : null;
  return (
    <p class="row error" role="alert">
      {error.message}
      <button type="button" class="small" onClick={reload}>
        {common('try-again')}
      </button>
    </p>
  );
}
