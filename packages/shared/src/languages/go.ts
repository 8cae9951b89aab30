import type { Language } from './language.ts';

export const goNaming = {
  declares: `
    function_declaration.name method_declaration.name method_elem.name type_spec.name const_spec.name
    var_spec.name field_declaration.name parameter_declaration.name
  `,
  assigns: 'short_var_declaration.left range_clause.left import_spec.name',
  keys: 'import_spec.path keyed_element.key expression_case.value type_case.type',
  overloadedBy: 'receiver',
  functions: 'function_declaration method_declaration func_literal',
  wrappers: `
    import_declaration import_spec_list type_declaration const_declaration var_declaration var_spec_list
  `,
};

export const go: Language = {
  name: 'go',
  extensions: ['go'],
  kind: 'code',
  ignoredSpace: ['indentation', 'punctuation'],
  grammar: 'Go',
  parser: 'go',
};
