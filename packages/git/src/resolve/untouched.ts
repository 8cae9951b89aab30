import { toLines } from '@mergerace/shared/merge/lines';
import type { Side } from '@mergerace/shared/merge/merge';
import type { Texts } from '@mergerace/shared/resolver/layout';
import { gitMergeFile } from '../repository/merge-file.ts';
import { readMarked, takeSide } from './markers.ts';

/**
 * Whether a marked file is still git's merge of these texts. Labels and conflict styles vary, so it takes
 * local in every chunk, then remote, and compares both files with git's. Any edit changes one of them.
 */
export async function isUntouchedMerge(marked: string, texts: Texts, size: number): Promise<boolean> {
  const rows = readMarked(marked.split(/(?<=\n)/), size);
  if (!rows) return false;
  // Git adds a line end where a marker follows a side's last line, so the last line end is not compared.
  const withoutEnd = (text: string) => text.replace(/\r?\n$/, '');
  const matches = async (side: Side, option: string): Promise<boolean> => {
    const taken = takeSide(rows, side);
    return withoutEnd(taken.join('')) === withoutEnd((await gitMergeFile(texts, [option])).text);
  };
  const baseLines = new Set(toLines(texts.base));
  return (
    rows.every(({ section, line }) => section !== 'base' || baseLines.has(withoutEnd(line))) &&
    (await matches('local', '--ours')) &&
    matches('remote', '--theirs')
  );
}
