import { copyFileSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { toText } from '@mergerace/shared/merge/lines';
import { toResolution } from '@mergerace/shared/merge/resolution';
import { isChoice } from '@mergerace/shared/puzzle/puzzle';
import { modelResolution } from '@mergerace/shared/puzzle/solution';
import { afterAll } from 'vitest';
import { ROOT } from './served.ts';

/** A pack folder for each of these built-in puzzles, named as the puzzle is, so that a room can be dealt just that one. */
export function packsOf(...ids) {
  const folder = mkdtempSync(join(tmpdir(), 'mergerace-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  return ids.map((id) => {
    mkdirSync(join(folder, id));
    for (const name of ['pack.yaml', `${id}.yaml`])
      copyFileSync(join(ROOT, 'content/puzzles', name), join(folder, id, name));
    return join(folder, id);
  });
}

/** The model answer to a conflict, as a player sends it. */
export function modelMove(puzzle, { index, kind, chunk, answer }) {
  if (answer.edits) return { edits: answer.edits.map(({ path, lines }) => ({ path, text: toText(lines) })) };
  if (kind === 'generated') return { regenerate: true };
  return isChoice(kind) ? { pick: answer.accepted[0] } : toResolution(chunk, modelResolution(puzzle, index));
}
