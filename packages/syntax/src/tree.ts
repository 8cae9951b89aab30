import type { SyntaxNode, Tree } from '@mergerace/shared/languages/tree';
import type { Node } from 'web-tree-sitter';

const MAX_DEPTH = 200;

/** Each question to tree-sitter crosses into WebAssembly, so only the nodes that are looked at are read, and once. */
class LazyNode implements SyntaxNode {
  readonly type: string;
  readonly named: boolean;
  readonly field: string | undefined;
  readonly from: number;
  readonly to: number;
  readonly #node: Node;
  readonly #source: string;
  readonly #depth: number;
  #children: SyntaxNode[] | undefined;

  constructor(node: Node, source: string, depth: number, field?: string) {
    this.type = node.type;
    this.named = node.isNamed;
    this.field = field;
    this.from = node.startIndex;
    this.to = node.endIndex;
    this.#node = node;
    this.#source = source;
    this.#depth = depth;
  }

  get text(): string {
    return this.#source.slice(this.from, this.to);
  }

  get children(): readonly SyntaxNode[] {
    this.#children ??= this.#depth < MAX_DEPTH && this.#node.childCount ? this.#readChildren() : [];
    return this.#children;
  }

  /** By a cursor, since asking for a child's field by its index takes time in proportion to the index. */
  #readChildren(): SyntaxNode[] {
    const children: SyntaxNode[] = [];
    const cursor = this.#node.walk();
    for (let more = cursor.gotoFirstChild(); more; more = cursor.gotoNextSibling()) {
      const field = cursor.currentFieldName ?? undefined;
      children.push(new LazyNode(cursor.currentNode, this.#source, this.#depth + 1, field));
    }
    cursor.delete();
    return children;
  }
}

export function toTree(root: Node, text: string): Tree {
  return { text, root: new LazyNode(root, text, 0), errorLine: root.hasError ? errorLine(root) : undefined };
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
