import { exportPuzzle } from '@mergerace/git/exercise/export';
import { taskFileName } from '@mergerace/git/exercise/layout';
import { situationOf } from '@mergerace/git/exercise/task';
import { shellPath } from '@mergerace/shared/shell';
import { findPuzzle } from './find-puzzle.ts';
import { printLines, printWarnings } from './terminal.ts';

export async function exportToFolder(id: string, folder: string, { pack }: { pack?: string }): Promise<void> {
  const exercise = await exportPuzzle(findPuzzle(id, pack, printWarnings), folder, pack);
  printLines([
    situationOf(exercise),
    `  Go there:  cd ${shellPath(folder)}`,
    `  The task:  ${taskFileName(exercise.puzzle)}`,
    '  Grade it:  mergerace check',
  ]);
}
