import type { Language } from './language.ts';
import { type Structure, textAt } from './structure.ts';
import { childAt } from './tree.ts';

export const rust: Language = {
  name: 'rust',
  extensions: ['rs'],
  kind: 'code',
  ignoredSpace: ['indentation', 'punctuation'],
  grammar: 'Rust',
  parser: 'rust',
};

export const rustStructure: Structure = {
  entryName(node, { children }) {
    switch (node.type) {
      case 'use_declaration': {
        const used = childAt(node, 'argument');
        return used?.type === 'scoped_use_list' ? textAt(used, 'path') : used?.text;
      }
      case 'impl_item':
        return `${textAt(node, 'trait') ?? 'impl'} for ${textAt(node, 'type')}`;
      // Only the code below a module sees its macros.
      case 'mod_item':
        return children[children.indexOf(node) - 1]?.text === '#[macro_use]'
          ? undefined
          : textAt(node, 'name');
      case 'field_initializer':
        return textAt(node, 'field');
      case 'function_item':
      case 'function_signature_item':
      case 'struct_item':
      case 'enum_item':
      case 'trait_item':
      case 'type_item':
      case 'const_item':
      case 'static_item':
      case 'extern_crate_declaration':
      case 'field_declaration':
        return textAt(node, 'name');
    }
  },
  commaLists: ['field_declaration_list', 'field_initializer_list'],
  nameLists: ['use_list'],
  declares: `
    function_item.name function_signature_item.name struct_item.name enum_item.name trait_item.name
    type_item.name const_item.name static_item.name mod_item.name macro_definition.name
    field_declaration.name enum_variant.name parameter.pattern use_declaration.argument
  `,
  assigns: 'let_declaration.pattern let_condition.pattern for_expression.pattern closure_parameters.*',
  keys: 'match_arm.pattern field_initializer.field',
  functions: 'function_item closure_expression',
  attributes: 'attribute_item',
  builds: 'struct_expression.name struct_pattern.type impl_item.trait',
  isRequired: ({ type }) => type === 'field_declaration' || type === 'function_signature_item',
};
