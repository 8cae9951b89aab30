import { cNaming } from './c.ts';
import { goNaming } from './go.ts';
import { javaNaming } from './java.ts';
import { javascriptNaming } from './javascript.ts';
import { jsonNaming } from './json.ts';
import type { ParserName } from './language.ts';
import { phpNaming } from './php.ts';
import { pythonNaming } from './python.ts';
import { rubyNaming } from './ruby.ts';
import { rustNaming } from './rust.ts';
import { tomlNaming } from './toml.ts';
import type { SyntaxNode } from './tree.ts';
import { yamlNaming } from './yaml.ts';

/**
 * Where a grammar's nodes give names. Each string is a list of words, with spaces between them. A part of a node is
 * written `type.field`, or `type.first` for its first child, or `type.*` for all its children that have no field.
 */
export interface Naming {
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
  /** The names that a block binds in more than one way, each in one spelling. */
  boundIn?(block: SyntaxNode): string[];
  /** The names that a file must use, or it does not compile. */
  mustUse?(root: SyntaxNode): string[];
  /** Lines that act only on the imports below them, and those imports. */
  preamble?: { sets: RegExp; imports: RegExp };
}

export const NAMINGS: Partial<Record<ParserName, Naming>> = {
  javascript: javascriptNaming,
  python: pythonNaming,
  java: javaNaming,
  go: goNaming,
  rust: rustNaming,
  ruby: rubyNaming,
  php: phpNaming,
  c: cNaming,
  json: jsonNaming,
  yaml: yamlNaming,
  toml: tomlNaming,
  tsx: javascriptNaming,
  typescript: javascriptNaming,
};
