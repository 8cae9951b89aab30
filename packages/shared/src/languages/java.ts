import type { Language } from './language.ts';
import { type Structure, textAt } from './structure.ts';
import { childAt } from './tree.ts';

export const java: Language = {
  name: 'java',
  extensions: ['java'],
  projectFiles: /^(pom\.xml|.*\.gradle)$/,
  idPrefix: 'java-',
  kind: 'code',
  ignoredSpace: ['indentation', 'punctuation'],
  grammar: 'Java',
  indent: '    ',
  parser: 'java',
};

export const javaStructure: Structure = {
  entryName(node) {
    switch (node.type) {
      case 'import_declaration':
        return node.text.replace(/^import\s+|;$/g, '');
      case 'field_declaration':
      case 'constant_declaration':
        return textAt(node, 'declarator', 'name');
      case 'method_declaration':
      case 'constructor_declaration':
      case 'class_declaration':
      case 'interface_declaration':
      case 'enum_declaration':
      case 'record_declaration':
      case 'annotation_type_declaration':
        return textAt(node, 'name');
    }
  },
  declares: `
    class_declaration.name interface_declaration.name enum_declaration.name record_declaration.name
    method_declaration.name constructor_declaration.name variable_declarator.name formal_parameter.name
    enum_constant.name import_declaration.*
  `,
  assigns: `
    enhanced_for_statement.name catch_formal_parameter.name resource.name lambda_expression.parameters
  `,
  keys: 'switch_label.* element_value_pair.key',
  overloadedBy: 'parameters',
  functions: 'method_declaration constructor_declaration lambda_expression',
  wrappers: `
    field_declaration local_variable_declaration import_declaration switch_block_statement_group
    switch_rule switch_label
  `,
  attributes: 'annotation marker_annotation',
  builds: 'constructor_declaration.name super_interfaces.* superclass.*',
  isRequired(member) {
    if (member.type === 'method_declaration') return !childAt(member, 'body');
    const modifiers = member.children.find(({ type }) => type === 'modifiers')?.text ?? '';
    const isFinal = /\bfinal\b/.test(modifiers) && !/\bstatic\b/.test(modifiers);
    return member.type === 'field_declaration' && isFinal && !textAt(member, 'declarator', 'value');
  },
};
