import type { SyntaxNode, Tree } from '@mergerace/shared/languages/tree';
import type { Node, TreeCursor } from 'web-tree-sitter';

const MAX_DEPTH = 200;

/** What the nodes of one tree share. */
interface Reader {
  text: string;
  /** Making a cursor costs more than moving one. It is freed when it is collected. */
  cursor: TreeCursor;
  /** By tree-sitter's number for a type. */
  types: { type: string; named: boolean }[];
}

/** Each question to tree-sitter crosses into WebAssembly, so only the nodes that are looked at are read, and once. */
class LazyNode implements SyntaxNode {
  readonly type: string;
  readonly named: boolean;
  readonly field: string | undefined;
  readonly from: number;
  readonly #node: Node;
  readonly #reader: Reader;
  readonly #depth: number;
  #to: number | undefined;
  #children: SyntaxNode[] | undefined;

  constructor(node: Node, reader: Reader, depth: number, field?: string) {
    const { typeId } = node;
    reader.types[typeId] ??= { type: node.type, named: node.isNamed };
    this.type = reader.types[typeId].type;
    this.named = reader.types[typeId].named;
    this.field = field;
    this.from = node.startIndex;
    this.#node = node;
    this.#reader = reader;
    this.#depth = depth;
  }

  get to(): number {
    this.#to ??= this.#node.endIndex;
    return this.#to;
  }

  get text(): string {
    return this.#reader.text.slice(this.from, this.to);
  }

  get children(): readonly SyntaxNode[] {
    this.#children ??= this.#depth < MAX_DEPTH && this.#node.childCount ? this.#readChildren() : [];
    return this.#children;
  }

  /** By a cursor, since asking for a child's field by its index takes time in proportion to the index. */
  #readChildren(): SyntaxNode[] {
    const children: SyntaxNode[] = [];
    const { cursor } = this.#reader;
    cursor.reset(this.#node);
    for (let more = cursor.gotoFirstChild(); more; more = cursor.gotoNextSibling()) {
      const field = cursor.currentFieldName ?? undefined;
      children.push(new LazyNode(cursor.currentNode, this.#reader, this.#depth + 1, field));
    }
    return children;
  }
}

export function toTree(root: Node, text: string): Tree {
  const reader = { text, cursor: root.walk(), types: [] };
  return {
    text,
    root: new LazyNode(root, reader, 0),
    errorLine: root.hasError ? errorLine(root) : undefined,
  };
}

function errorLine(root: Node): number {
  let node = root;
  for (let depth = 0; depth < MAX_DEPTH; depth++) {
    const inner = node.children.find((child) => child.hasError);
    if (!inner) break;
    node = inner;
  }
  return node.startPosition.row + 1;
}
