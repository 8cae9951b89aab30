import { exportPuzzle } from '@mergerace/git/exercise/export';
import { noteName } from '@mergerace/git/exercise/layout';
import { situationOf } from '@mergerace/git/exercise/note';
import { shellPath } from '@mergerace/shared/shell';
import { findPuzzle } from './find-puzzle.ts';
import { printLines } from './terminal.ts';

export async function exportToFolder(id: string, folder: string, { pack }: { pack?: string }): Promise<void> {
  const exercise = await exportPuzzle(findPuzzle(id, pack), folder, pack);
  printLines([
    situationOf(exercise),
    `  Go there:  cd ${shellPath(folder)}`,
    `  The task:  ${noteName(exercise.puzzle)}`,
    '  Grade it:  mergerace check',
  ]);
}
