import type { Language } from './language.ts';

export const cNaming = {
  declares: `
    function_definition.declarator init_declarator.declarator parameter_declaration.declarator
    field_declaration.declarator type_definition.declarator enumerator.name preproc_def.name
    preproc_function_def.name
  `,
  assigns: 'declaration.declarator',
  keys: 'preproc_include.path case_statement.value initializer_pair.designator',
  functions: 'function_definition',
  wrappers: 'declaration',
};

export const c: Language = {
  name: 'c',
  extensions: ['c', 'h'],
  kind: 'code',
  ignoredSpace: ['indentation', 'punctuation'],
  parser: 'c',
};
