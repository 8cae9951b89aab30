import { type Version, versionOf } from '@mergerace/shared/merge/merge';
import type { FileView } from '@mergerace/shared/puzzle/whole/view';
import type { JSX } from 'preact';
import { t } from '../../i18n/whole.ts';
import { Change } from './change.tsx';
import { versionName } from './words.ts';

const IMAGE = /\.(png|jpe?g|gif|webp|avif|bmp|ico)$/i;

interface Props {
  file: FileView;
  version: Version;
  /** How many unchanged lines are shown beside a change. */
  near: number;
}

/** One version of a whole file: its text against the base, or its image and size. */
export function FileVersion({ file: { paths, regions, bytes }, version, near }: Props): JSX.Element | null {
  const path = paths[version];
  if (!path) return null;
  if (!bytes)
    return <Change before={versionOf(regions, 'base')} after={versionOf(regions, version)} near={near} />;
  const base64 = bytes[version] ?? '';
  const [, type] = IMAGE.exec(path) ?? [];
  return (
    <>
      {type && (
        <img
          class="file-image"
          src={`data:image/${type};base64,${base64}`}
          alt={t('image', { version: versionName(version) })}
        />
      )}
      <p class="muted">{t('bytes', { count: atob(base64).length })}</p>
    </>
  );
}
