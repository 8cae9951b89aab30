import type { Language } from './language.ts';

/** TypeScript adds to the same grammar, so its nodes are here too. */
export const javascriptNaming = {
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
};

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
