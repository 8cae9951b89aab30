import { childAt, type SyntaxNode } from './tree.ts';

/**
 * What a language's syntax trees mean for a merge. It stands apart from the rest of a language's entry,
 * so that a page, which never parses, does not load it.
 *
 * A lone string is a list of words, with spaces between them. A part of a node is written `type.field`, or `type.first`
 * for its first child, or `type.*` for all its children that have no field.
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
  /** Parts that declare or import names, each once in its block. */
  declares?: string;
  /** Parts that bind names, which a function may bind again. */
  assigns?: string;
  /** Parts whose text may stand once in a block: keys, cases and the paths of imports. */
  keys?: string;
  /** Fields that tell two declarations of one name apart. */
  overloadedBy?: string;
  /** Types of node whose names are not seen outside them. */
  functions?: string;
  /** Types of node that are no block of their own, such as `export` around a declaration. */
  wrappers?: string;
  /** Types of node that belong to the next declaration: decorators and annotations. */
  attributes?: string;
  /** A line belongs to the nearest line above it that is indented less. */
  indentsBlocks?: boolean;
  /** The method that runs when its class is called. */
  initializer?: string;
  /** Parts that make a value of the type that they name, or implement it. */
  builds?: string;
  /** Whether all that builds a type must supply this member of it. */
  isRequired?(member: SyntaxNode): boolean;
  /** The types of a file that can derive traits, by name. */
  deriving?(root: SyntaxNode): Map<string, Deriving>;
  /** The names that a block binds in more than one way, each in one spelling. */
  boundIn?(block: SyntaxNode): string[];
  /** The names that a file must use, or it does not compile. */
  mustUse?(root: SyntaxNode): string[];
  /** Lines that act only on the imports below them, and those imports. */
  preamble?: { sets: RegExp; imports: RegExp };
}

/** A type compiles only if each of its members has each trait that it derives. */
export interface Deriving {
  traits: string[];
  /** Without the types that are known to have every such trait. */
  memberTypes: string[];
}

/** The words of one of a structure's lists. */
export const setOf = (words = '') => new Set(words.match(/\S+/g));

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
