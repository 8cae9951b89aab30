import { shellPath } from '@mergerace/shared/shell';
import { exportPuzzle } from '../../git/exercise/export.ts';
import { noteName } from '../../git/exercise/layout.ts';
import { situationOf } from '../../git/exercise/note.ts';
import { printLines } from './terminal.ts';

export async function exportToFolder(id: string, folder: string, { pack }: { pack?: string }): Promise<void> {
  const exercise = await exportPuzzle(id, folder, pack);
  printLines([
    situationOf(exercise),
    `  Go there:  cd ${shellPath(folder)}`,
    `  The task:  ${noteName(exercise.puzzle)}`,
    '  Grade it:  mergerace check',
  ]);
}
