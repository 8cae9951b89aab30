import { type Structure, setOf } from '../languages/structure.ts';
import { childAt, isComment, type SyntaxNode } from '../languages/tree.ts';
import type { Lines } from '../merge/lines.ts';
import { depthOf } from './indentation.ts';
import { childrenIn, firstWhere, type Source } from './source.ts';

/** A child of a node, on lines of its own, with the comments and attributes that stand directly above it. */
export interface Item {
  from: number;
  to: number;
  /** Its first line that is no comment. */
  code: number;
  /** Only where its place carries no meaning. */
  name?: string;
  /** What tells it from others of its name. */
  signature?: string;
  isComment: boolean;
  /** A comment follows it on its last line. */
  commented: boolean;
}

export interface Outline {
  type: string;
  items: Item[];
  byName: ReadonlyMap<string | undefined, Item[]>;
}

const outlines = new WeakMap<SyntaxNode, Outline>();

export function outlineOf(node: SyntaxNode, source: Source, structure: Structure): Outline {
  const known = outlines.get(node);
  if (known) return known;
  const attributes = setOf(structure.attributes);
  const items: Item[] = [];
  let leads: 'comment' | 'attribute' | undefined;
  for (const child of node.children) {
    if (child.type === ',' || child.type === ';' || !child.text.trim()) continue;
    const [from, to] = source.linesOf(child);
    const last = items.at(-1);
    const comment = isComment(child);
    const name = child.named ? structure.entryName(child, node) : undefined;
    const signature = name && childAt(child, 'parameters')?.text.replace(/\s+/g, '');
    const item = { from, to, code: from, name, signature, isComment: comment, commented: false };
    if (last && (leads === 'attribute' || (leads && from <= last.to && child.named))) {
      Object.assign(last, item, {
        from: last.from,
        code: last.isComment ? from : last.code,
        isComment: last.isComment && comment,
      });
    } else if (last && from < last.to) {
      Object.assign(last, comment ? { to, commented: true } : { to, name: undefined, isComment: false });
      continue;
    } else items.push(item);
    if (attributes.has(child.type)) leads = 'attribute';
    else leads = comment ? (leads ?? 'comment') : undefined;
  }
  const outline = toOutline(node.type, items);
  outlines.set(node, outline);
  return outline;
}

/** For a file that no parser reads: an item is a line, with the deeper lines that continue it. */
export function outlineOfLines(lines: Lines, nameOf: (line: string) => string | undefined): Outline {
  const items: Item[] = [];
  for (const [from, line] of lines.entries()) {
    if (!line.trim()) continue;
    const last = items.at(-1);
    if (last?.name && last.to === from && depthOf([line]) > depthOf([lines[last.from] ?? ''])) last.to++;
    else {
      const isComment = /^\s*(?:#|;|\/\/)/.test(line);
      items.push({ from, to: from + 1, code: from, name: nameOf(line), isComment, commented: false });
    }
  }
  return toOutline('lines', items);
}

function toOutline(type: string, items: Item[]): Outline {
  return { type, items, byName: Map.groupBy(items, ({ name }) => name) };
}

/** The indexes of the items that reach into some lines. */
export function itemsIn({ items }: Outline, from: number, to: number): [first: number, end: number] {
  return [firstWhere(items, (item) => item.to > from), firstWhere(items, (item) => item.from >= to)];
}

/** The nodes that hold all the text of some lines, from the root down. Without text, those around the place. */
export function holdersOf(source: Source, from: number, to: number): SyntaxNode[] {
  let [first, last] = [from, to];
  while (first < last && !source.lines[first]?.trim()) first++;
  while (first < last && !source.lines[last - 1]?.trim()) last--;
  const holders = [source.root];
  for (let node = source.root; ; ) {
    const start = source.startOf(first);
    const [child, another] = childrenIn(node, start, Math.max(source.startOf(last), start + 1));
    if (!child || another) return holders;
    const [childFrom, childTo] = source.linesOf(child);
    if (childFrom > first || childTo < last || !child.children.length) return holders;
    holders.push(child);
    node = child;
  }
}
