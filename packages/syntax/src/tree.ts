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
  readonly to: number;
  /** Tree-sitter's own node is slow to make and to collect, so a node without children has none. */
  readonly #node: Node | undefined;
  readonly #reader: Reader;
  readonly #depth: number;
  #children: readonly SyntaxNode[] | undefined;

  /** The node at which the reader's cursor stands. */
  constructor(reader: Reader, depth: number) {
    const { cursor, types } = reader;
    const { nodeTypeId } = cursor;
    types[nodeTypeId] ??= { type: cursor.nodeType, named: cursor.nodeIsNamed };
    this.type = types[nodeTypeId].type;
    this.named = types[nodeTypeId].named;
    this.field = cursor.currentFieldName ?? undefined;
    this.from = cursor.startIndex;
    this.to = cursor.endIndex;
    const hasChildren = depth < MAX_DEPTH && cursor.gotoFirstChild() && cursor.gotoParent();
    this.#node = hasChildren ? cursor.currentNode : undefined;
    this.#reader = reader;
    this.#depth = depth;
  }

  get text(): string {
    return this.#reader.text.slice(this.from, this.to);
  }

  get children(): readonly SyntaxNode[] {
    this.#children ??= this.#node ? this.#childrenOf(this.#node) : [];
    return this.#children;
  }

  /** By a cursor, since asking for a child's field by its index takes time in proportion to the index. */
  #childrenOf(node: Node): SyntaxNode[] {
    const children: SyntaxNode[] = [];
    const { cursor } = this.#reader;
    cursor.reset(node);
    for (let more = cursor.gotoFirstChild(); more; more = cursor.gotoNextSibling())
      children.push(new LazyNode(this.#reader, this.#depth + 1));
    return children;
  }
}

export function toTree(root: Node, text: string): Tree {
  return {
    text,
    root: new LazyNode({ text, cursor: root.walk(), types: [] }, 0),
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
