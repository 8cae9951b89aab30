import { toLines } from '@mergerace/shared/merge/lines';
import type { Side } from '@mergerace/shared/merge/merge';
import type { Texts } from '@mergerace/shared/resolver/layout';
import { gitMergeFile } from '../repository/merge-file.ts';

export function hasMarkers(text: string, size: number): boolean {
  return new RegExp(`^\\uFEFF?<{${size}} `, 'm').test(text);
}

/**
 * Whether a marked file is still git's merge of these texts. Labels and conflict styles vary, so it takes
 * local in every chunk, then remote, and compares both files with git's. Any edit changes one of them.
 */
export async function isUntouchedMerge(marked: string, texts: Texts, size: number): Promise<boolean> {
  const rows = readMarked(marked, size);
  // Git adds a line end where a marker follows a side's last line, so the last line end is not compared.
  const withoutEnd = (text: string) => text.replace(/\r?\n$/, '');
  const matches = async (side: Side, option: string): Promise<boolean> => {
    const taken = rows.flatMap(({ section, row }) =>
      section === 'context' || section === side ? [row] : [],
    );
    return withoutEnd(taken.join('')) === withoutEnd((await gitMergeFile(texts, [option])).text);
  };
  const baseLines = new Set(toLines(texts.base));
  return (
    rows.every(({ section, row }) => section !== 'base' || baseLines.has(withoutEnd(row))) &&
    (await matches('local', '--ours')) &&
    matches('remote', '--theirs')
  );
}

type Section = 'context' | 'base' | Side;

/** Each line but the markers, with its line end and the section that it stands in. */
function readMarked(marked: string, size: number): { section: Section; row: string }[] {
  const marker = (sign: string) => new RegExp(`^[${sign}]{${size}}(?: |\\r?\\n|$)`);
  const [opening, ancestor, middle, closing] = [marker('<'), marker('|'), marker('='), marker('>')];
  let section: Section = 'context';
  return marked.split(/(?<=\n)/).flatMap((row) => {
    if (section === 'context' && opening.test(row)) section = 'local';
    else if (section === 'local' && ancestor.test(row)) section = 'base';
    else if ((section === 'local' || section === 'base') && middle.test(row)) section = 'remote';
    else if (section === 'remote' && closing.test(row)) section = 'context';
    else return [{ section, row }];
    return [];
  });
}
