import type { Language } from './language.ts';

export const rustNaming = {
  declares: `
    function_item.name function_signature_item.name struct_item.name enum_item.name trait_item.name
    type_item.name const_item.name static_item.name mod_item.name macro_definition.name
    field_declaration.name enum_variant.name parameter.pattern use_declaration.argument
  `,
  assigns: 'let_declaration.pattern let_condition.pattern for_expression.pattern closure_parameters.*',
  keys: 'match_arm.pattern field_initializer.field',
  functions: 'function_item closure_expression',
  attributes: 'attribute_item',
};

export const rust: Language = {
  name: 'rust',
  extensions: ['rs'],
  kind: 'code',
  ignoredSpace: ['indentation', 'punctuation'],
  grammar: 'Rust',
  parser: 'rust',
};
