import { SIDES } from '@mergerace/shared/merge/merge';
import type { Place } from '@mergerace/shared/puzzle/whole/view';
import type { JSX } from 'preact';
import { rich, t } from '../../i18n/whole.ts';

/** What each side did to the file of a conflict that is no chunk of text. */
export function FileActs({ place }: { place: Place }): JSX.Element {
  const { path, paths } = place;
  if (!path) return <p>{t('broken')}</p>;
  const acts = SIDES.map((side) => {
    const act = !paths[side]
      ? 'deleted'
      : !paths.base
        ? 'added'
        : paths[side] === paths.base
          ? 'edited'
          : 'renamed';
    return <>{rich('did', { act, branch: place[side].branch, path: paths[side] })} </>;
  });
  return <p>{acts}</p>;
}
