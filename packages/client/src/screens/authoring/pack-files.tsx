import { COURSE_PACK, type PackFiles, type UploadResult } from '@mergerace/shared/authoring/pack';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { rich, t } from '../../i18n/authoring.ts';
import { listOf } from '../../i18n/catalog.ts';
import { ConfirmDialog } from '../parts/confirm-button.tsx';
import { download } from '../parts/download.ts';
import { FileButton } from '../parts/file-button.tsx';
import { useAction } from '../parts/use-action.tsx';
import { readChosen, toZip } from './archive.ts';
import type { PackApi } from './pack-api.ts';

const MAX_NAMED = 10;

interface Sent {
  files: PackFiles;
  leftOut: string[];
  result: UploadResult;
}

function named(names: string[]): string {
  return names.length > MAX_NAMED ? `${listOf(names.slice(0, MAX_NAMED), 'unit')}…` : listOf(names);
}

/** Upload and download. */
export function PackFilesCard({
  api,
  isEmpty,
  onAdded,
}: {
  api: PackApi;
  isEmpty: boolean;
  onAdded(): Promise<void>;
}): JSX.Element {
  const [sent, setSent] = useState<Sent>();
  const [upload, saving] = [useAction(), useAction()];
  const send = (chosen: Promise<Omit<Sent, 'result'>>, replace = false): void => {
    setSent(undefined);
    upload.run(async () => {
      const { files, leftOut } = await chosen;
      const result = await api.upload(files, replace);
      if (result.kind === 'added') await onAdded();
      setSent({ files, leftOut, result });
    });
  };
  const saveZip = async (): Promise<void> => download(`${COURSE_PACK}.zip`, toZip(await api.files()));
  const onChosen = (...files: File[]): void => send(readChosen(files));
  const result = sent?.result;

  return (
    <section class="card stack">
      <h2>{t('as-files')}</h2>
      <p class="muted">{rich('as-files-note')}</p>
      <p class="row">
        <FileButton
          takes="files"
          accept=".zip,.yaml,.yml"
          label={t('upload')}
          disabled={upload.busy}
          onFile={onChosen}
        />
        <FileButton takes="folder" label={t('upload-folder')} disabled={upload.busy} onFile={onChosen} />
        <button type="button" disabled={isEmpty} onClick={() => saving.run(saveZip)}>
          {t('download')}
        </button>
      </p>
      {upload.error}
      {saving.error}
      <div class="stack" role="status">
        {upload.busy && <p class="muted">{t('proving')}</p>}
        {result?.kind === 'added' && (
          <>
            <b class="right">{t('added', { count: result.puzzles })}</b>
            {result.warnings.length > 0 && <pre class="code warning">{result.warnings.join('\n')}</pre>}
          </>
        )}
        {result?.kind === 'faulty' && (
          <>
            <b class="wrong">{t('nothing-added', { count: result.problems.length })}</b>
            <pre class="code">{result.problems.join('\n')}</pre>
          </>
        )}
        {!!sent?.leftOut.length && <p class="muted">{t('left-out', { names: named(sent.leftOut) })}</p>}
      </div>
      {sent && result?.kind === 'would-replace' && (
        <ConfirmDialog
          action={t('replace')}
          warning={t('replace-warning', { count: result.names.length, names: named(result.names) })}
          confirm={t('replace-confirm')}
          onConfirm={() => send(Promise.resolve(sent), true)}
          onClose={() => setSent(undefined)}
        />
      )}
    </section>
  );
}
