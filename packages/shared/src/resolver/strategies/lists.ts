import { isComment, type SyntaxNode } from '../../languages/tree.ts';
import type { FileFacts } from '../file-facts.ts';
import { unformatted } from '../likeness.ts';
import { byVersion, type Part, type Version } from '../part.ts';
import { byName, isSorted } from '../sorting.ts';
import { childrenIn } from '../source.ts';
import { doubted, type Strategy } from '../strategy.ts';

interface List {
  head: string;
  items: string[];
  tail: string;
  ordered: boolean;
}

const ARRAY = /^(?:array|list|array_expression|flow_sequence)$/;

/** The first list that lies wholly in a part, with the text around its items. */
function readList(part: Part, version: Version, { source: sources, structure }: FileFacts): List | undefined {
  const [source, at] = [sources[version](), part.at?.[version]];
  if (!source || at === undefined) return undefined;
  const [from, to] = [source.startOf(at), source.startOf(at + part[version].length)];
  const find = (node: SyntaxNode): SyntaxNode | undefined =>
    node.from >= from && node.to <= to && (ARRAY.test(node.type) || structure?.nameLists?.includes(node.type))
      ? node
      : childrenIn(node, from, to).map(find).find(Boolean);
  const list = find(source.root);
  const nodes = list?.children.filter(({ named, field }) => named && field !== 'module_name') ?? [];
  const [first, last] = [nodes[0], nodes.at(-1)];
  if (!list || !first || !last || nodes.some(isComment)) return undefined;
  const text = part[version].join('\n');
  // A strategy may have changed the lines.
  if (text.slice(list.from - from, list.to - from) !== list.text) return undefined;
  return {
    head: text.slice(0, first.from - from),
    items: nodes.map((node) => node.text),
    tail: text.slice(last.to - from),
    ordered: ARRAY.test(list.type),
  };
}

/** The names of one import, or the items of one array. Arguments are left alone, as their places matter. */
export const listUnion: Strategy = (chunk, { file }) => {
  const { base, local, remote } = byVersion((version) => readList(chunk, version, file));
  const frame = ({ head, tail }: List) => unformatted(head + tail).replace(/[()]/g, '');
  if (!local || !remote || frame(local) !== frame(remote) || (!base && (local.ordered || chunk.base.length)))
    return;
  // A list with repeats, or whose length nobody changed, may be a tuple.
  const lists = [local.items, remote.items];
  if (lists.some((items) => new Set(items).size < items.length)) return;
  if (local.ordered && lists.every((items) => items.length === base?.items.length)) return;

  const [old, ours, theirs] = [new Set(base?.items), new Set(local.items), new Set(remote.items)];
  const items = [...new Set(lists.flat())].filter(
    (item) => !old.has(item) || (ours.has(item) && theirs.has(item)),
  );
  if (!items.length) return;
  if (lists.every(isSorted) && lists.some(({ length }) => length > 1)) items.sort(byName);
  const { head, tail } = remote.head.includes('\n') && !local.head.includes('\n') ? remote : local;
  const separator = `,${head.match(/\n[ \t]*$/)?.[0] ?? ' '}`;
  const bothReplaced =
    [...old].some((item) => !ours.has(item) && !theirs.has(item)) &&
    items.some((item) => !ours.has(item)) &&
    items.some((item) => !theirs.has(item));
  return doubted(
    {
      strategy: 'list-union',
      lines: (head + items.join(separator) + tail).split('\n'),
      reason: 'Both sides changed one list. It gains what either added, and loses what either removed.',
    },
    (local.ordered && 'But order may matter in it.') ||
      (bothReplaced && 'But both replaced one name, each with another.') ||
      (!sameAround(local, remote) && 'But they differ around it too.'),
  );
};

function sameAround(one: List, other: List): boolean {
  const bare = ({ head, tail }: List) => (head + tail).replaceAll("'", '"');
  const isAlone = ({ head, tail }: List) =>
    !head.trim().includes('\n') && !tail.replace(/^[\s,]+/, '').includes('\n');
  return bare(one) === bare(other) || (isAlone(one) && isAlone(other));
}
