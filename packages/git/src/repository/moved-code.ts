import type { Lines } from '@mergerace/shared/merge/lines';
import { statements } from '@mergerace/shared/resolver/likeness';
import { git } from './run.ts';

/** Shorter lines, such as `return x`, stand in many places by chance. */
const MIN_LENGTH = 12;
const MIN_SHARE = 0.5;

export interface Place {
  path: string;
  line: number;
}

/** For each line that a side added to the repository, without its formatting: where it stands. */
export type AddedLines = ReadonlyMap<string, Place[]>;

export async function readAddedLines(root: string, base: string, tip: string): Promise<AddedLines> {
  const options = ['-r', '-M', '--patch', '--unified=0', '--no-prefix', '--diff-filter=d'];
  const { text } = await git(root, ['-c', 'core.quotePath=false', 'diff-tree', ...options, base, tip]);
  const added: (Place & { key: string })[] = [];
  let [path, line, isHeader] = ['', 0, false];
  for (const row of text.split('\n')) {
    if (row.startsWith('diff ')) isHeader = true;
    else if (row.startsWith('@@')) [line, isHeader] = [Number(/\+(\d+)/.exec(row)?.[1]), false];
    else if (isHeader && row.startsWith('+++ ')) path = row.slice(4).replace(/\t$/, '');
    else if (!isHeader && row.startsWith('+')) {
      for (const key of telling([row.slice(1)])) added.push({ key, path, line });
      line++;
    }
  }
  return Map.groupBy(added, ({ key }) => key);
}

const telling = (lines: Lines) => statements(lines).filter(({ length }) => length >= MIN_LENGTH);

/** The other file to which a side added at least half of these lines. */
export function findMove(lines: Lines, from: string, added: AddedLines): Place | undefined {
  const keys = new Set(telling(lines));
  const hits = [...keys].flatMap((key) =>
    [...Map.groupBy(added.get(key) ?? [], ({ path }) => path).values()].flatMap((same) => same.slice(0, 1)),
  );
  const byFile = Map.groupBy(hits, ({ path }) => path);
  byFile.delete(from);
  const [best = []] = [...byFile.values()].sort((a, b) => b.length - a.length);
  return best.length >= keys.size * MIN_SHARE ? best[0] : undefined;
}
