// File conflicts at a path that at least one side does not have: it deleted the file, or moved it.

import { join } from 'node:path';
import { toLines } from '@mergerace/shared/merge/lines';
import { otherSide, SIDES, type Side } from '@mergerace/shared/merge/merge';
import { git } from '../../repository/run.ts';
import { entryAt, listUnmerged, readVersion, type Unmerged } from '../../repository/unmerged.ts';
import { requireInside } from '../inside.ts';
import type { Repository } from '../repository.ts';
import { checkSize, decode, Obstacle, readPlainFile } from '../text-file.ts';
import { carryEdit } from './carry.ts';
import type { Choice, Step } from './choice.ts';
import { add, type FileConflict, remove } from './file-conflict.ts';

/** Within a clash of renames, git makes its markers longer. */
export const ANY_MARKER = /^<{7,} /m;

export async function describeOneSided(
  repository: Repository,
  entry: Unmerged,
): Promise<FileConflict | undefined> {
  const { path } = entry;
  const renames = await repository.renames();
  const side = SIDES.find((name) => entry[name]);
  const from = side ? [...renames[side]].find(([, to]) => to === path)?.[0] : path;
  const [local, remote] = SIDES.map((name) => from && renames[name].get(from));
  if (from && local && remote && local !== remote) return renamedApart(repository, from, { local, remote });
  if (!side) return undefined;

  const deleter = otherSide(side);
  const choices: Choice[] = [
    { name: 'keep', label: `Keep it, as ${side} has it`, steps: [add(path)] },
    { name: 'delete', label: `Delete it, as ${deleter} did`, steps: [remove(path)] },
  ];
  const sides = (kept: string, deleted: string) =>
    side === 'local' ? { local: kept, remote: deleted } : { local: deleted, remote: kept };
  if (from) {
    const tip = repository.tipOf(deleter);
    // A rename into a folder that the other side has moved is in conflict too.
    if (!tip || (await entryAt(repository.root, tip, from))) return undefined;
    const did = sides(`renamed ${from} to ${path}`, `deleted ${from}`);
    return { kind: 'rename/delete', paths: [path], did, choices };
  }
  if (!entry.base) return undefined;
  const conflict: FileConflict = {
    kind: 'modify/delete',
    paths: [path],
    did: sides('changed it', 'deleted it'),
    choices,
  };
  return withEdit(repository, entry, side, conflict);
}

/** Adds the side's edit, and the choice to carry it to where the code went. */
async function withEdit(
  repository: Repository,
  entry: Unmerged,
  side: Side,
  conflict: FileConflict,
): Promise<FileConflict> {
  const { root } = repository;
  const { path } = entry;
  const [base, edited] = await Promise.all(
    [entry.base, entry[side]].map((version) => version && textOf(() => readVersion(root, path, version))),
  );
  if (base === undefined || edited === undefined) return conflict;

  const deleter = otherSide(side);
  const { places, texts } = await carryEdit(
    path,
    { base, edited },
    await repository.addedBy(deleter),
    (target) =>
      textOf(async () => {
        requireInside(root, target);
        if ((await listUnmerged(root)).some((other) => other.path === target)) return undefined;
        // Staging the file must not stage other work of the user's.
        const { status } = await git(root, ['--literal-pathspecs', 'diff', '--quiet', '--', target], {
          allow: [1],
        });
        return status ? undefined : readPlainFile(join(root, target));
      }),
  );
  const shown = { ...conflict, edit: { base: toLines(base), edited: toLines(edited) } };
  if (!places.length) return shown;
  const where = places.map((place) => `${place.path}, line ${place.line}`).join(' and ');
  const did = { ...conflict.did, [deleter]: `deleted it, and moved code of it to ${where}` };
  if (!texts)
    return { ...shown, did, note: `The change of ${side} may belong there, and has to be made by hand.` };

  const targets = [...texts.keys()];
  const writes = [...texts].map(([target, content]): Step => ({ type: 'write', path: target, content }));
  const carry: Choice = {
    name: 'carry',
    label: `Carry the change to ${targets.join(' and ')}, and delete it`,
    byHand: 'make the change there',
    steps: [...writes, ...targets.map(add), remove(path)],
  };
  return { ...shown, did, choices: [...conflict.choices, carry] };
}

/** Gives nothing for what is not text of a usual size. */
async function textOf(read: () => Promise<Uint8Array | undefined>): Promise<string | undefined> {
  try {
    const bytes = await read();
    checkSize(bytes?.length ?? 0, 'it');
    return bytes && decode(bytes, 'it');
  } catch (error) {
    if (error instanceof Obstacle) return undefined;
    throw error;
  }
}

async function renamedApart(
  repository: Repository,
  from: string,
  to: Record<Side, string>,
): Promise<FileConflict | undefined> {
  const { root, unmerged, operation } = repository;
  const entryOf = (path: string) => unmerged.find((entry) => entry.path === path);
  const [local, remote] = [entryOf(to.local), entryOf(to.remote)];
  // The user has settled one of the names, or another file claims it too.
  if (!local?.local || !remote?.remote || local.remote || remote.local) return undefined;

  // Git puts its merge of the content under both names. If it could not merge at all, each has its own side's.
  const merged = Buffer.from(await readVersion(root, to.local, local.local)).toString();
  const isClean = local.local.id === remote.remote.id && !ANY_MARKER.test(merged);
  const [base, ours, theirs] = await Promise.all([
    entryAt(root, operation.base ?? '', from),
    entryAt(root, 'HEAD', to.local),
    entryAt(root, operation.remote ?? '', to.remote),
  ]);
  if (!base || !ours || !theirs) return undefined;

  const old = entryOf(from) ? [from] : [];
  const choices = SIDES.map((side): Choice => {
    const path = to[side];
    const removals = [...old, to[otherSide(side)]].map(remove);
    const choice = { name: side, label: `Name it ${path}, as ${side} did` };
    if (isClean) return { ...choice, steps: [...removals, add(path)] };
    const entry = { path, base, local: ours, remote: theirs };
    return {
      ...choice,
      label: `${choice.label}, and then resolve its content`,
      steps: [...removals, { type: 'reopen', path, entry }],
    };
  });
  if (isClean)
    choices.push({
      name: 'both',
      label: 'Keep it under both names',
      steps: [...old.map(remove), add(to.local), add(to.remote)],
    });
  return {
    kind: 'rename/rename',
    paths: [...old, to.local, to.remote],
    did: { local: `renamed ${from} to ${to.local}`, remote: `renamed ${from} to ${to.remote}` },
    note: isClean ? undefined : 'Their changes to its content conflict too.',
    choices,
  };
}
