import { SIDES, type Side } from '@mergerace/shared/merge/merge';
import type { FileView, Place } from '@mergerace/shared/puzzle/whole/view';
import type { JSX } from 'preact';
import { rich } from '../../i18n/whole.ts';
import { FileVersion } from './file-version.tsx';

/** What each side did, in a conflict that is no chunk of text. */
export function FileSides({ place, files }: { place: Place; files?: FileView[] }): JSX.Element {
  const file = files?.find(({ path }) => path === place.path);
  return (
    <div class="figures sides">
      {SIDES.map((side) => {
        const { branch, message } = place[side];
        return (
          <figure class={side}>
            <figcaption>
              <bdi>{branch}</bdi> <span class="muted">{message}</span>
            </figcaption>
            {place.path && <p>{rich('did', { act: actAt(place, side), branch, path: place.paths[side] })}</p>}
            {file && <FileVersion file={file} version={side} near={1} />}
          </figure>
        );
      })}
    </div>
  );
}

function actAt({ paths }: Place, side: Side): string {
  if (!paths[side]) return 'deleted';
  if (!paths.base) return 'added';
  return paths[side] === paths.base ? 'edited' : 'renamed';
}
