import type { Language } from './language.ts';
import { type Deriving, type Structure, textAt } from './structure.ts';
import { childAt, isComment, type SyntaxNode } from './tree.ts';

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
  deriving: (root) => new Map(derivingIn(root)),
};

/** Floats are missing, since they have no `Eq`, `Ord` or `Hash`. */
const HAS_ALL_TRAITS = /^(?:[iu](?:\d+|size)|bool|char)$/;

function derivingIn({ children }: SyntaxNode): [string, Deriving][] {
  let attributes = '';
  return children.flatMap((item): [string, Deriving][] => {
    if (item.type === 'attribute_item') attributes += item.text;
    if (item.type === 'attribute_item' || isComment(item)) return [];
    const lists = [...attributes.matchAll(/\bderive\s*\(([^)]*)\)/g)];
    attributes = '';
    const [name, body] = [textAt(item, 'name'), childAt(item, 'body')];
    if (!name || !body) return [];
    if (item.type === 'mod_item') return derivingIn(body).map(([inner, type]) => [`${name}::${inner}`, type]);
    if (!/^(?:struct|enum|union)_item$/.test(item.type)) return [];
    const traits = lists.flatMap(([, list]) => list?.match(/[\w:]+/g) ?? []);
    return [
      [name, { traits, memberTypes: memberTypesIn(body).filter((type) => !HAS_ALL_TRAITS.test(type)) }],
    ];
  });
}

function memberTypesIn({ children }: SyntaxNode): string[] {
  return children.flatMap((child) => (child.field === 'type' ? child.text : memberTypesIn(child)));
}
