import { chunksAtPath } from '@mergerace/shared/match/one-file';
import type { View } from '@mergerace/shared/match/view';
import { statusesOf } from '@mergerace/shared/puzzle/whole/status';
import type { FileView } from '@mergerace/shared/puzzle/whole/view';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { t } from '../../../i18n/whole.ts';
import { useKeys } from '../keys.ts';
import { editedLines, isUntouchedBy, type OpenFile } from './open-file.ts';

const SIGNS = { current: '▶', unresolved: '○', right: '✓', wrong: '✗', revealed: '!', edited: '✎' };
const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

function stateOf(view: View, file: FileView, drafted: readonly string[]): keyof typeof SIGNS | undefined {
  if (drafted.includes(file.path)) return 'edited';
  if (!file.kind) {
    const status = editedLines(view, file.path)?.by.status;
    return status && (status === 'revealed' ? status : 'edited');
  }
  const numbers = chunksAtPath(view.puzzle, file.path);
  const statuses = numbers.map((index) => view.chunks[index]?.status);
  if (view.stage === 'resolve' && numbers.includes(view.current ?? -1)) return 'current';
  return (
    (['wrong', 'unresolved', 'revealed'] as const).find((status) => statuses.includes(status)) ?? 'right'
  );
}

/** The files of a whole merge, as `git status` lists them. `drafted` are those with text that has not been sent. */
export function FileList({
  view,
  opened,
  drafted,
}: {
  view: View;
  opened: OpenFile;
  drafted: readonly string[];
}): JSX.Element {
  const list = useRef<HTMLElement>(null);
  useKeys((key) => {
    if (STEPS[key]) opened.step(STEPS[key]);
    return key in STEPS;
  });
  useEffect(() => {
    list.current
      ?.querySelector('[aria-current="true"]')
      ?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [opened.file]);

  const group = (title: string, files: FileView[]): JSX.Element | false =>
    files.length > 0 && (
      <ul aria-label={title}>
        {files.map((file) => {
          const state = stateOf(view, file, drafted);
          return (
            <li key={file.path}>
              <button
                type="button"
                class={file.kind ? 'unmerged' : ''}
                data-path={file.path}
                aria-current={file === opened.file}
                onClick={() => opened.open(file)}
              >
                {state && (
                  <b class={state} role="img" aria-label={t('file-state', { state })}>
                    {SIGNS[state]}
                  </b>
                )}
                {statusesOf(file).map(({ label, path }) => (
                  <span>
                    {label ? (
                      <code class="status">{label}: </code>
                    ) : (
                      <span class="status">
                        {t(isUntouchedBy(file, 'local') ? 'unchanged' : 'by-local')}{' '}
                      </span>
                    )}
                    <code>{path}</code>
                  </span>
                ))}
              </button>
            </li>
          );
        })}
      </ul>
    );
  return (
    <nav ref={list} class="files" aria-label={t('files')}>
      {group(
        t('unmerged'),
        opened.files.filter(({ kind }) => kind),
      )}
      {group(
        t('merged'),
        opened.files.filter(({ kind }) => !kind),
      )}
    </nav>
  );
}
