import { sameLines } from '@mergerace/shared/merge/lines';
import type { Chunk } from '@mergerace/shared/merge/merge';
import type { Edits, Resolved } from '@mergerace/shared/puzzle/key';
import { mergedLines } from '@mergerace/shared/puzzle/whole/trees';
import type { FileView, Place } from '@mergerace/shared/puzzle/whole/view';
import type { JSX } from 'preact';
import { t } from '../../i18n/whole.ts';
import { Change } from './change.tsx';
import { Code } from './code.tsx';
import { nameChoice } from './file-choices.ts';

interface Props {
  place: Place;
  chunk: Chunk;
  resolved: Resolved;
  files: FileView[] | undefined;
  /** The commit of a rebase was skipped. */
  isSkip?: boolean;
}

/** An answer that is no chunk of text, as the commands that make it and the edits that go with it. */
export function FileResolution({ place, chunk, resolved, files, isSkip }: Props): JSX.Element {
  if (isSkip) return <Code lines={['git rebase --skip']} path="" />;
  if (place.kind === 'broken-tree')
    return resolved.edits ? <FileEdits edits={resolved.edits} files={files} /> : <p>{t('no-edit')}</p>;
  return (
    <>
      <Code lines={nameChoice(place, chunk, resolved).commands} path="" />
      <FileEdits edits={resolved.edits} files={files} />
    </>
  );
}

/** What a resolution changes in files that git merged. */
export function FileEdits({ edits = [], files }: { edits?: Edits; files?: FileView[] }): JSX.Element {
  return (
    <>
      {edits.map(({ path, lines }) => {
        const file = files?.find((other) => other.path === path);
        const before = file ? mergedLines(file) : [];
        const isSame = sameLines(before, lines);
        return (
          <>
            <p class="muted">
              <code>{path}</code> {isSame && t('unchanged')}
            </p>
            {!isSame && <Change before={before} after={lines} near={1} />}
          </>
        );
      })}
    </>
  );
}
