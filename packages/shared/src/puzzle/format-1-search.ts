import { diffArrays } from 'diff';
import type { Search } from '../merge/diff.ts';

const MAX_EDITS = 2000;

/** Now and then this cuts a merge otherwise than git. Packs of format 1 have an answer for each of its chunks, so they keep it. */
const FORMAT_1_SEARCH: Search = {
  worthSearching(lines, from, to, other) {
    const present = new Set(other);
    return [...lines.keys()].slice(from, to).filter((index) => present.has(lines[index] as string));
  },
  shortestEdit(a, b) {
    const runs = diffArrays([...a], [...b], { maxEditLength: MAX_EDITS });
    if (!runs) return [a.map(() => true), b.map(() => true)];
    return [
      runs.flatMap(({ added, removed, value }) => (added ? [] : value.map(() => removed))),
      runs.flatMap(({ added, removed, value }) => (removed ? [] : value.map(() => added))),
    ];
  },
};

export function searchFor(packFormat: number): Search | undefined {
  return packFormat === 1 ? FORMAT_1_SEARCH : undefined;
}
