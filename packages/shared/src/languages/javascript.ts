import type { Language } from './language.ts';
import { firstNamed, type Structure, testTitle, textAt, unquoted } from './structure.ts';
import { childAt, type SyntaxNode } from './tree.ts';

export const javascript: Language = {
  name: 'javascript',
  extensions: ['js', 'mjs'],
  projectFiles: /^package\.json$/,
  kind: 'code',
  ignoredSpace: ['indentation', 'punctuation'],
  grammar: 'JavaScript',
  parser: 'javascript',
  runtime: 'javascript',
  writing: {
    commentMark: '//',
    commentGap: ' ',
    functionWord: 'function',
    countMentions: (_, pattern) =>
      String.raw`file.text.replace(/\/\/.*|\/\*[^]*?\*\//g, '').match(${pattern})?.length ?? 0`,
    hasLine: (line) => `file.text.split('\\n').some((line) => line.trim() === ${JSON.stringify(line)})`,
    hasCommentAbove: (line) =>
      String.raw`file.text.split(${JSON.stringify(line)}).slice(0, -1).some((text) => /((^|\n)\s*\/\/.*|\*\/)\s*$/.test(text))`,
  },
  // The runtime loads standard modules only.
  dialects: [
    { extensions: ['cjs'], runtime: undefined },
    { extensions: ['jsx'], grammar: 'JSX', runtime: undefined },
  ],
};

/** TypeScript's grammar extends JavaScript's, so this serves both. */
export const javascriptStructure: Structure = {
  entryName,
  commaLists: ['object', 'named_imports', 'export_clause'],
  nameLists: ['named_imports', 'export_clause'],
  eitherQuote: true,
  optionalSemicolons: true,
  declares: `
    function_declaration.name generator_function_declaration.name class_declaration.name
    method_definition.name field_definition.property variable_declarator.name formal_parameters.*
    import_clause.* public_field_definition.name abstract_class_declaration.name
    interface_declaration.name type_alias_declaration.name enum_declaration.name enum_body.name
    enum_assignment.name property_signature.name
  `,
  assigns: `
    arrow_function.parameter for_in_statement.left catch_clause.parameter function_expression.name
  `,
  keys: 'pair.key switch_case.value jsx_attribute.first',
  functions: `
    function_declaration generator_function_declaration function_expression arrow_function
    method_definition
  `,
  wrappers:
    'export_statement lexical_declaration variable_declaration import_statement import_clause enum_body',
  attributes: 'decorator',
  initializer: 'constructor',
  builds: `
    variable_declarator.type public_field_definition.type function_declaration.return_type
    method_definition.return_type arrow_function.return_type satisfies_expression.* implements_clause.*
    extends_clause.value
  `,
  isRequired: ({ type, children }) =>
    /^(?:property|method|abstract_method)_signature$/.test(type) &&
    !children.some((child) => child.type === '?'),
};

function entryName(node: SyntaxNode, parent: SyntaxNode): string | undefined {
  const inner = firstNamed(node);
  switch (node.type) {
    case 'import_statement':
      // An import that binds no name is there for its effect.
      return inner?.type === 'import_clause' ? unquoted(textAt(node, 'source')) : undefined;
    case 'export_statement': {
      const declaration = childAt(node, 'declaration');
      return declaration ? entryName(declaration, parent) : unquoted(textAt(node, 'source'));
    }
    case 'import_specifier':
    case 'export_specifier':
      return textAt(node, 'alias') ?? textAt(node, 'name');
    case 'function_declaration':
    case 'generator_function_declaration':
    case 'class_declaration':
    case 'abstract_class_declaration':
    case 'interface_declaration':
    case 'type_alias_declaration':
    case 'enum_declaration':
    case 'method_definition':
    case 'method_signature':
    case 'property_signature':
    case 'public_field_definition':
      return textAt(node, 'name');
    case 'field_definition':
      return textAt(node, 'property');
    case 'pair':
      return unquoted(textAt(node, 'key'));
    case 'shorthand_property_identifier':
      return node.text;
    case 'lexical_declaration':
    case 'variable_declaration':
      return parent.type === 'program' ? textAt(inner, 'name') : undefined;
    case 'expression_statement':
      if (inner?.type === 'call_expression') return testTitle(textAt(inner, 'function'), inner);
      // As in `exports.total = function () {}`.
      return inner?.type === 'assignment_expression' && childAt(inner, 'right')?.type.includes('function')
        ? textAt(inner, 'left')
        : undefined;
  }
}
