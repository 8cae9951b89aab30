import type { Lines } from '../../merge/lines.ts';
import { unformatted } from '../likeness.ts';
import { byName, isSorted } from '../sorting.ts';
import type { Strategy } from '../strategy.ts';

interface List {
  head: string;
  items: string[];
  tail: string;
}

const LIST = /^(\s*from \S+ import (?!\()|[^{[(]*[{[(]\s*)([^{}[\]()]*?)(,?\s*(?:[}\])][^{[(]*)?)$/;
const ITEM = /^(?:type )?\S+(?: as \w+)?$/;
const IMPORT_HEAD = /^\s*(?:(?:import|export|use)\b[^(=]*|from \S+ import \(?)\s*$/;
const MAX_LENGTH = 1000;

function readList(lines: Lines): List | undefined {
  const text = lines.join('\n');
  const [, head, body, tail = ''] = (text.length <= MAX_LENGTH && text.match(LIST)) || [];
  const items = body?.split(',').map((item) => item.trim());
  return head && items?.every((item) => ITEM.test(item)) ? { head, items, tail } : undefined;
}

/** The names of one import, or the items of one array. Arguments are left alone, as their places matter. */
export const listUnion: Strategy = (chunk) => {
  const [base, local, remote] = [chunk.base, chunk.local, chunk.remote].map(readList);
  if (!local || !remote || unformatted(local.head + local.tail) !== unformatted(remote.head + remote.tail))
    return;
  if (!IMPORT_HEAD.test(local.head) && !(base && local.head.trimEnd().endsWith('['))) return;
  // A list with repeats, or whose length nobody changed, may be a tuple.
  const lists = [local.items, remote.items];
  if (lists.some((items) => new Set(items).size < items.length)) return;
  if (!IMPORT_HEAD.test(local.head) && lists.every((items) => items.length === base?.items.length)) return;

  const removed = (item: string) =>
    base?.items.includes(item) && !lists.every((items) => items.includes(item));
  const items = [...new Set(lists.flat())].filter((item) => !removed(item));
  if (!items.length) return;
  if (lists.every(isSorted) && lists.some(({ length }) => length > 1)) items.sort(byName);
  const separator = `,${local.head.match(/\n\s*$/)?.[0] ?? ' '}`;
  return {
    strategy: 'list-union',
    lines: (local.head + items.join(separator) + local.tail).split('\n'),
    reason: 'Both sides changed one list. It gains what either added, and loses what either removed.',
  };
};
