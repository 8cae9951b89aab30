import { otherSide, SIDES, type Side, VERSIONS, type Version } from '../../merge/merge.ts';
import type { ConflictKind } from '../puzzle.ts';

export type Paths = Partial<Record<Version, string>>;

/** A line of `git status`, in git's own words. */
export interface Status {
  path: string;
  /** Null for a file that `git status` does not list, since it is as in HEAD. */
  label: string | null;
  /** The versions that the index holds of an unmerged path: stages 1, 2 and 3. */
  stages: Version[];
}

const WHO: Record<Side, string> = { local: 'us', remote: 'them' };

/** What `git status` says of a file when the merge stops. `kind` is that of its conflict, if git sees one. */
export function statusesOf(file: {
  path: string;
  paths: Paths;
  kind: ConflictKind | null;
  isChanged: boolean;
}): Status[] {
  const { path, paths, kind, isChanged } = file;
  if (kind === 'rename/rename')
    return [
      { path, label: 'both deleted', stages: ['base'] },
      ...SIDES.map((side) => ({
        path: paths[side] as string,
        label: `added by ${WHO[side]}`,
        stages: [side],
      })),
    ];
  if (kind) {
    const kept = SIDES.find((side) => !paths[otherSide(side)]);
    const label = kept ? `deleted by ${WHO[otherSide(kept)]}` : paths.base ? 'both modified' : 'both added';
    const unmerged = { path, label, stages: VERSIONS.filter((version) => paths[version]) };
    // An unmerged file counts as no rename, so the name that HEAD has for it is listed as deleted.
    return paths.local && paths.local !== path
      ? [unmerged, { path: paths.local, label: 'deleted', stages: [] }]
      : [unmerged];
  }
  const remains = !paths.base || (paths.local && paths.remote);
  const change = !paths.local ? 'new file' : paths.local !== path ? 'renamed' : isChanged ? 'modified' : null;
  return [{ path, label: remains ? change : paths.local ? 'deleted' : null, stages: [] }];
}
