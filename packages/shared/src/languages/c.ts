import type { Language } from './language.ts';
import { type Structure, textAt } from './structure.ts';
import { childAt, type SyntaxNode } from './tree.ts';

export const c: Language = {
  name: 'c',
  extensions: ['c', 'h'],
  kind: 'code',
  ignoredSpace: ['indentation', 'punctuation'],
  parser: 'c',
};

/** The order of a struct's fields is its layout in memory, so they are no entries. */
export const cStructure: Structure = {
  entryName(node, parent) {
    switch (node.type) {
      case 'preproc_include':
        return textAt(node, 'path');
      case 'preproc_def':
      case 'preproc_function_def':
        return textAt(node, 'name');
      case 'function_definition':
        return declaredName(node);
      case 'declaration':
        return parent.type === 'translation_unit' ? declaredName(node) : undefined;
    }
  },
  declares: `
    function_definition.declarator init_declarator.declarator parameter_declaration.declarator
    field_declaration.declarator type_definition.declarator enumerator.name preproc_def.name
    preproc_function_def.name
  `,
  assigns: 'declaration.declarator',
  keys: 'preproc_include.path case_statement.value initializer_pair.designator',
  functions: 'function_definition',
  wrappers: 'declaration',
  preamble: {
    sets: /^\s*#\s*(?:define|undef|pragma|include\s*["<].*config\.h)\b/,
    imports: /^\s*#\s*include\b/,
  },
};

function declaredName(node: SyntaxNode): string {
  const inner = childAt(node, 'declarator');
  return inner ? declaredName(inner) : node.text;
}
