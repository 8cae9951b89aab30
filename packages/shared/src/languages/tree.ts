/** A node of a syntax tree. Its types and fields are those of the language's tree-sitter grammar. */
export interface SyntaxNode {
  readonly type: string;
  /** False for a keyword or a sign, whose type is its text. */
  readonly named: boolean;
  /** Its role in its parent, such as `name` or `body`. */
  readonly field: string | undefined;
  /** Offsets into the parsed string. */
  readonly from: number;
  readonly to: number;
  readonly text: string;
  /**
   * In the order of the text, with signs and comments. They need not cover it: spacing lies between them, and in
   * some grammars so does the inside of a string. A node 200 levels down has none, so recursion is safe.
   */
  readonly children: readonly SyntaxNode[];
}

export interface Tree {
  readonly text: string;
  readonly root: SyntaxNode;
  /** The line of the first syntax error, from 1. The tree is then the parser's best guess. */
  readonly errorLine: number | undefined;
}

/** Gives nothing for a text that is too large, or takes too long. */
export type Parser = (text: string) => Tree | undefined;

export function childAt(node: SyntaxNode, field: string): SyntaxNode | undefined {
  return node.children.find((child) => child.field === field);
}

/** A node and all below it, in the order of the text. */
export function descendants(node: SyntaxNode): SyntaxNode[] {
  const found: SyntaxNode[] = [];
  const visit = (each: SyntaxNode): void => {
    found.push(each);
    each.children.forEach(visit);
  };
  visit(node);
  return found;
}

export function isComment(node: SyntaxNode): boolean {
  return node.named && node.type.endsWith('comment');
}
