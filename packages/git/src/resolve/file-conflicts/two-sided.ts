// File conflicts at a path that both sides have.

import { join, posix } from 'node:path';
import { type LockFile, lockFileOf } from '@mergerace/shared/merge/lock-files';
import { chunksOf, SIDES, type Side, VERSIONS } from '@mergerace/shared/merge/merge';
import { fromCellLines, isNotebook, mergeCells, toCellLines } from '@mergerace/shared/merge/notebook';
import { listUnmerged, lookUp, readVersion, type Unmerged } from '../../repository/unmerged.ts';
import type { Repository, WorkingConflict } from '../repository.ts';
import { Obstacle, readPlainFile } from '../text-file.ts';
import type { Choice } from './choice.ts';
import { add, type FileConflict } from './file-conflict.ts';
import { ANY_MARKER } from './one-sided.ts';

/** `read` is the file's three texts, or why its lines cannot be merged. */
export async function describeTwoSided(
  repository: Repository,
  entry: Unmerged,
  read: WorkingConflict | Obstacle,
): Promise<FileConflict | undefined> {
  const { root } = repository;
  const { path } = entry;
  const [conflict, obstacle] = read instanceof Obstacle ? [undefined, read.kind] : [read, undefined];
  if (obstacle === 'edited' || conflict?.isWritten) return undefined;

  const renames = (await repository.isNew(path)) ? await repository.renames() : undefined;
  const [local, remote] = SIDES.map(
    (side) => [...(renames?.[side] ?? [])].find(([, to]) => to === path)?.[0],
  );
  const from = { local, remote };
  const didOn = (side: Side): string => {
    if (from[side]) return `renamed ${from[side]} to ${path}${entry.base ? ' and changed it' : ''}`;
    if (!entry.base) return `added it${entry[side]?.mode === '100755' ? ', as executable' : ''}`;
    return local || remote ? `changed it, as ${local ?? remote}` : 'changed it';
  };
  const did = { local: didOn('local'), remote: didOn('remote') };
  const choices = SIDES.map(
    (side): Choice => ({
      name: side,
      label: `Take the file of ${side}`,
      steps: [{ type: 'take', path, side }, add(path)],
    }),
  );
  const whole = { paths: [path], did, choices };

  const lock = lockFileOf(path);
  if (lock) return { ...whole, kind: 'generated', ...(await generating(root, path, lock)) };

  if (obstacle === 'binary') {
    const blobs = await lookUp(
      root,
      SIDES.map((side) => entry[side]?.id ?? ''),
    );
    const [localSize, remoteSize] = blobs.map((blob) => blob?.size);
    return { ...whole, kind: 'binary', note: `Local has ${localSize} bytes, and remote has ${remoteSize}.` };
  }

  const cells = conflict && isNotebook(path) && cellsOf(conflict);
  if (cells) {
    const count = chunksOf(cells.regions).length;
    const note = count
      ? `Its cells conflict in ${count} place${count === 1 ? '' : 's'}.`
      : 'No cell has its source in conflict.';
    const merge: Choice = {
      name: 'cells',
      label: 'Merge it cell by cell',
      byHand: 'merge the cells',
      steps: [add(path)],
    };
    return { ...whole, kind: 'notebook', note, cells, choices: [merge, ...choices] };
  }

  if (entry.base) return local || remote ? { ...whole, kind: 'rename/edit', choices: [] } : undefined;
  if (obstacle === 'rename') {
    // Git has merged each moved file with the other side's changes to it, and that may have left markers.
    for (const version of [entry.local, entry.remote]) {
      if (version && ANY_MARKER.test(Buffer.from(await readVersion(root, path, version)).toString()))
        return { ...whole, kind: 'add/add', choices: [] };
    }
  }
  const lines: Choice = {
    name: 'lines',
    label: 'Merge the lines of both',
    byHand: 'resolve its markers',
    steps: [add(path)],
  };
  return { ...whole, kind: 'add/add', choices: conflict ? [...choices, lines] : choices };
}

function cellsOf(conflict: WorkingConflict): FileConflict['cells'] {
  const texts = VERSIONS.map((version) => conflict[version]);
  const [base, local, remote] = [
    conflict.base ? toCellLines(conflict.base) : [],
    toCellLines(conflict.local),
    toCellLines(conflict.remote),
  ];
  if (!base || !local || !remote) return undefined;
  return { regions: mergeCells({ base, local, remote }), write: (lines) => fromCellLines(lines, texts) };
}

async function generating(
  root: string,
  path: string,
  { manifest, command }: LockFile,
): Promise<Pick<FileConflict, 'note' | 'choices'>> {
  const start = (side: Side): Choice => ({
    name: side,
    label: `Start from the file of ${side}, and run ${command}`,
    steps: [{ type: 'take', path, side }, { type: 'generate', path, command }, add(path)],
  });
  // One lock file may serve the manifests of a whole workspace.
  const name = posix.basename(manifest);
  const folder = manifest.slice(0, -name.length);
  const open = (await listUnmerged(root))
    .map((entry) => entry.path)
    .filter((other) => other.startsWith(folder) && posix.basename(other) === name);
  if (open.length)
    return { note: `First resolve ${open.join(' and ')}. Then ${command} generates it again.`, choices: [] };
  if (!readPlainFile(join(root, manifest)))
    return { note: `${command} generates it, but there is no ${manifest}.`, choices: [] };
  return { note: `It is generated from ${manifest}.`, choices: SIDES.map(start) };
}
