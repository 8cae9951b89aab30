import { languageOf } from '@mergerace/shared/languages/languages';
import { LIMITS } from '@mergerace/shared/limits';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { CodeEditor } from '../../code/code-editor.ts';
import { parserFor } from '../../code/syntax.ts';
import { t } from '../../i18n/duel.ts';
import { t as race } from '../../i18n/race.ts';
import { useFetched } from '../parts/use-fetched.ts';

interface Props {
  path: string;
  /** What it starts with. To start again from another text, give the editor a new key. */
  text: string;
  label: string;
  cursor?: number;
  onChange(text: string): void;
  onSubmit(): void;
  onCancel?(): void;
}

export const isTooLong = (text: string): boolean => text.length > LIMITS.typedText;

/** A whole file in the code editor. */
export function FileEditor(props: Props): JSX.Element {
  const { path, text, label } = props;
  const latest = useRef(props);
  latest.current = props;
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<CodeEditor | undefined>(undefined);
  const { value: library, error } = useFetched(() => import('../../code/code-editor.ts'));
  const parser = parserFor(path);
  useLayoutEffect(() => {
    const start = latest.current.text.replace(/\n$/, '');
    editor.current = library?.createEditor({
      parent: host.current as HTMLElement,
      text: start,
      label,
      cursor: Math.min(latest.current.cursor ?? start.length, start.length),
      tabIndents: true,
      parser,
      language: languageOf(path),
      onChange: (typed) => latest.current.onChange(`${typed}\n`),
      onSubmit: () => latest.current.onSubmit(),
      onCancel() {
        document.querySelector<HTMLElement>('.actions button')?.focus();
        latest.current.onCancel?.();
      },
    });
    return () => editor.current?.destroy();
  }, [library, parser]);

  return (
    <>
      {/* biome-ignore lint/a11y: a click below the last line goes to the editor, which a keyboard reaches by itself */}
      <div class="text" onClick={() => editor.current?.focus()}>
        <div ref={host} class="code file" />
        {error && <p class="error">{race('editor-missing')}</p>}
      </div>
      {isTooLong(text) && (
        <p class="error" role="alert">
          {t('too-long', { limit: LIMITS.typedText })}
        </p>
      )}
    </>
  );
}
