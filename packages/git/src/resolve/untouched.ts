import { toLines } from '@mergerace/shared/merge/lines';
import type { Side } from '@mergerace/shared/merge/merge';
import type { Texts } from '@mergerace/shared/resolver/layout';
import { gitMergeFile } from '../repository/merge-file.ts';

export function hasMarkers(text: string, size: number): boolean {
  return new RegExp(`^\\uFEFF?<{${size}} `, 'm').test(text);
}

/**
 * Whether a marked file is still git's merge of these texts. Labels and conflict styles vary, but not
 * the file that results from taking one side throughout, and an edit shows in one of the two.
 */
export async function isUntouchedMerge(marked: string, texts: Texts, size: number): Promise<boolean> {
  const rows = readMarked(marked, size);
  // Git ends the last line of a side, to put a marker under it.
  const open = (text: string) => text.replace(/\r?\n$/, '');
  const matches = async (side: Side, option: string): Promise<boolean> => {
    const taken = rows.flatMap(({ section, row }) =>
      section === 'context' || section === side ? [row] : [],
    );
    return open(taken.join('')) === open((await gitMergeFile(texts, [option])).text);
  };
  const ancestral = new Set(toLines(texts.base));
  return (
    rows.every(({ section, row }) => section !== 'base' || ancestral.has(open(row))) &&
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
