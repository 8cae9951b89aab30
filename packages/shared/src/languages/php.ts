import type { Language } from './language.ts';

export const phpNaming = {
  declares: `
    function_definition.name method_declaration.name class_declaration.name interface_declaration.name
    trait_declaration.name enum_case.name simple_parameter.name property_promotion_parameter.name
    namespace_use_declaration.*
  `,
  assigns: 'assignment_expression.left',
  keys: `
    case_statement.value property_element.name const_element.first array_element_initializer.first
  `,
  functions: 'function_definition method_declaration anonymous_function arrow_function',
  wrappers: 'namespace_use_declaration property_declaration const_declaration',
  attributes: 'attribute_group',
};

export const php: Language = {
  name: 'php',
  extensions: ['php'],
  kind: 'code',
  ignoredSpace: ['indentation', 'punctuation'],
  parser: 'php',
};
