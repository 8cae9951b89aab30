import { childAt, type SyntaxNode } from './tree.ts';

/**
 * What a language's syntax trees mean for a merge. It stands apart from the rest of a language's entry,
 * so that a page, which never parses, does not load it.
 */
export interface Structure {
  /**
   * The name of a node whose place among its siblings carries no meaning: an import, a member or a key.
   * Statements, arguments, decorators, enum values and the items of an array have none.
   */
  entryName(node: SyntaxNode, parent: SyntaxNode): string | undefined;
  /** Nodes whose entries are separated by commas. */
  commaLists?: string[];
  /** Nodes that list imported or exported names, in any order. */
  nameLists?: string[];
  /** Single and double quotes make the same string. */
  eitherQuote?: boolean;
  /** A statement may end without its semicolon. */
  optionalSemicolons?: boolean;
}

/** The text at the end of a path of fields. */
export function textAt(node: SyntaxNode | undefined, ...fields: string[]): string | undefined {
  return fields.reduce((at, field) => at && childAt(at, field), node)?.text;
}

export function firstNamed(node: SyntaxNode | undefined): SyntaxNode | undefined {
  return node?.children.find((child) => child.named);
}

export function unquoted(text: string | undefined): string | undefined {
  return text?.replace(/^(["'])(.*)\1$/, '$2');
}

/** The title of a test or a group of tests, which a call such as `it('adds up', …)` declares. */
export function testTitle(callee: string | undefined, call: SyntaxNode): string | undefined {
  if (!/^(?:QUnit\.)?(?:it|test|describe|context|specify|should)$/.test(callee ?? '')) return undefined;
  return unquoted(firstNamed(childAt(call, 'arguments'))?.text);
}
