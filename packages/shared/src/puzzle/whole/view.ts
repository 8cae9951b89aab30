import { type Region, type Side, VERSIONS, type Version } from '../../merge/merge.ts';
import { sameBlob } from '../../merge/tree.ts';
import type { Resolved } from '../key.ts';
import type { Commit } from '../operation.ts';
import { type ConflictKind, isChoice, type MergedFile, type PlacedConflict } from '../puzzle.ts';
import { isEditable } from './choices.ts';
import { entryOf } from './files.ts';
import type { Paths } from './status.ts';

/** In characters, of all its versions. A review or a debrief tells of a longer file in words alone. */
const MOST_SHOWN = 30_000;

/** Where a conflict of a whole merge is. A broken merge's path is empty, since finding the file is the task. */
export interface Place extends Record<Side, Commit> {
  kind: ConflictKind;
  path: string;
  paths: Paths;
}

export interface FileView {
  path: string;
  paths: Paths;
  regions: Region[];
  /** That of its conflicts, or null if git merged it. */
  kind: ConflictKind | null;
  /** The merge changes what local has. */
  isChanged: boolean;
  isEditable: boolean;
  /** Of a binary file, in base64. */
  bytes?: Paths;
}

function mapVersions({ versions }: MergedFile, field: 'path' | 'content'): Partial<Record<Version, string>> {
  return Object.fromEntries(
    VERSIONS.flatMap((version) => (versions?.[version] ? [[version, versions[version][field]]] : [])),
  );
}

export function placeOf({ kind, stop: { local, remote }, file }: PlacedConflict): Place {
  return kind === 'broken-tree'
    ? { kind, path: '', paths: {}, local, remote }
    : { kind, path: file.path, paths: mapVersions(file, 'path'), local, remote };
}

export function fileView(file: MergedFile): FileView {
  const { path, regions, conflicts, versions = {} } = file;
  const [base, local, remote] = VERSIONS.map((version) => entryOf(file, version));
  const isBinary = VERSIONS.some((version) => versions[version]?.binary);
  return {
    path,
    paths: mapVersions(file, 'path'),
    regions,
    kind: conflicts.find(({ kind }) => kind !== 'broken-tree')?.kind ?? null,
    isChanged: !sameBlob(base, remote) && !sameBlob(local, remote),
    isEditable: isEditable(file),
    bytes: isBinary ? mapVersions(file, 'content') : undefined,
  };
}

/** What it takes to show these resolutions: the file that they choose about, and those that they edit. */
export function filesBehind(
  { kind, stop, file }: PlacedConflict,
  resolutions: readonly Pick<Resolved, 'edits'>[],
): FileView[] | undefined {
  const edited = new Set(resolutions.flatMap(({ edits = [] }) => edits.map(({ path }) => path)));
  const isChosen = isChoice(kind) && kind !== 'generated';
  const files = stop.files.filter(
    (other) =>
      (edited.has(other.path) || (isChosen && other === file)) &&
      Object.values(mapVersions(other, 'content')).join('').length <= MOST_SHOWN,
  );
  return files.length ? files.map(fileView) : undefined;
}
