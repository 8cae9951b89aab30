import type { Language } from './language.ts';
import { firstNamed, type Structure, textAt, unquoted } from './structure.ts';
import { childAt, descendants, type SyntaxNode } from './tree.ts';

export const go: Language = {
  name: 'go',
  extensions: ['go'],
  kind: 'code',
  ignoredSpace: ['indentation', 'punctuation'],
  grammar: 'Go',
  parser: 'go',
};

export const goStructure: Structure = {
  entryName(node, parent) {
    switch (node.type) {
      case 'import_spec':
        return unquoted(textAt(node, 'path'));
      case 'function_declaration':
      case 'field_declaration':
      case 'method_elem':
        return textAt(node, 'name');
      case 'method_declaration':
        return `${textAt(firstNamed(childAt(node, 'receiver')), 'type')}.${textAt(node, 'name')}`;
      case 'keyed_element':
        return unquoted(textAt(node, 'key'));
      // The constants within one group have no name here, since `iota` numbers them by their places.
      case 'type_declaration':
      case 'const_declaration':
      case 'var_declaration':
        return parent.type === 'source_file' ? textAt(firstNamed(node), 'name') : undefined;
    }
  },
  commaLists: ['literal_value'],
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
  boundIn: (block) =>
    block.type === 'source_file' ? [...importedNames(block), ...block.children.flatMap(boundBy)] : [],
  mustUse: importedNames,
};

/** Without an alias, a package is by custom named as the last part of its path that is no version. */
function importedNames({ children }: SyntaxNode): string[] {
  return children
    .filter(({ type }) => type === 'import_declaration')
    .flatMap(descendants)
    .filter(({ type }) => type === 'import_spec')
    .flatMap((spec) => textAt(spec, 'name') ?? spec.text.match(/(\w+)(?:[/.]v\d+)?["`]$/)?.[1] ?? [])
    .filter((name) => name !== '_' && name !== '.');
}

/** The fields and methods of a type share their names, as do all the declarations of a file. */
function boundBy(node: SyntaxNode): string[] {
  const namesOf = ({ children }: SyntaxNode) =>
    children.flatMap(({ field, text }) => (field === 'name' && !/^(?:_|init)$/.test(text) ? text : []));
  if (node.type === 'method_declaration') {
    const receiver = textAt(firstNamed(childAt(node, 'receiver')), 'type')?.match(/\w+/)?.[0];
    return [`${receiver}.${textAt(node, 'name')}`];
  }
  if (/^(?:type|const|var)_(?:declaration|spec_list)$/.test(node.type)) return node.children.flatMap(boundBy);
  if (!/^(?:function_declaration|(?:type|const|var)_spec)$/.test(node.type)) return [];
  const list = firstNamed(childAt(node, 'type'));
  const fields = list?.type === 'field_declaration_list' ? list.children.flatMap(namesOf) : [];
  return namesOf(node).flatMap((name) => [name, ...fields.map((field) => `${name}.${field}`)]);
}
