import type { SyntaxNode } from '../languages/tree.ts';
import type { Lines } from '../merge/lines.ts';

/** One version of a file, with its syntax tree. */
export class Source {
  readonly lines: Lines;
  readonly root: SyntaxNode;
  readonly #starts = [0];

  constructor(lines: Lines, root: SyntaxNode) {
    this.lines = lines;
    this.root = root;
    for (const line of lines) this.#starts.push((this.#starts.at(-1) ?? 0) + line.length + 1);
  }

  startOf(line: number): number {
    return this.#starts[line] ?? Number.POSITIVE_INFINITY;
  }

  /** The lines of a node, from the first to just past the last. Some nodes end with line ends, which do not count. */
  linesOf(node: SyntaxNode): [from: number, to: number] {
    const after = (offset: number) => firstWhere(this.#starts, (start) => start > offset);
    return [after(node.from) - 1, after(node.from + Math.max(node.text.trimEnd().length - 1, 0))];
  }
}

/** The children that reach into a range of offsets. */
export function childrenIn({ children }: SyntaxNode, from: number, to: number): readonly SyntaxNode[] {
  return children.slice(
    firstWhere(children, (child) => child.to > from),
    firstWhere(children, (child) => child.from >= to),
  );
}

/** A binary search, for a test that fails up to some index and holds from there on. */
export function firstWhere<T>(items: readonly T[], holds: (item: T) => boolean): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (holds(items[middle] as T)) high = middle;
    else low = middle + 1;
  }
  return low;
}
