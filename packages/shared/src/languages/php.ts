import type { Language } from './language.ts';
import { firstNamed, type Structure, textAt } from './structure.ts';
import { childAt, type SyntaxNode } from './tree.ts';

export const php: Language = {
  name: 'php',
  extensions: ['php'],
  kind: 'code',
  ignoredSpace: ['indentation', 'punctuation'],
  parser: 'php',
};

/** An array keeps the order of its keys, so they are no entries. */
export const phpStructure: Structure = {
  entryName(node) {
    const part = (type: string) => node.children.find((child) => child.type === type);
    switch (node.type) {
      case 'namespace_use_declaration':
      case 'use_declaration':
        return firstNamed(node)?.text;
      case 'const_declaration':
        return firstNamed(part('const_element'))?.text;
      case 'property_declaration':
        return textAt(part('property_element'), 'name');
      case 'function_definition':
      case 'method_declaration':
      case 'class_declaration':
      case 'interface_declaration':
      case 'trait_declaration':
      case 'enum_declaration':
        return textAt(node, 'name');
    }
  },
  nameLists: ['namespace_use_group'],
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
  initializer: '__construct',
  builds: 'class_interface_clause.* base_clause.*',
  isRequired: (member) => member.type === 'method_declaration' && !childAt(member, 'body'),
  boundIn: ({ children }) => children.flatMap(boundBy),
};

/** The names of functions and classes ignore case, and a constructor's parameter may declare a property. */
function boundBy(node: SyntaxNode): string[] {
  const namesOf = (list: SyntaxNode | undefined, type: string) =>
    list?.children.flatMap((child) => (child.type === type && textAt(child, 'name')) || []) ?? [];
  if (node.type === 'property_declaration') return namesOf(node, 'property_element');
  if (!/^(?:function_definition|(?:method|class)_declaration)$/.test(node.type)) return [];
  const promoted = namesOf(childAt(node, 'parameters'), 'property_promotion_parameter');
  return [textAt(node, 'name')?.toLowerCase() ?? '', ...promoted];
}
