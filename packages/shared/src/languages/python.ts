import type { Language } from './language.ts';

export const pythonNaming = {
  declares: 'function_definition.name class_definition.name parameters.* lambda_parameters.*',
  assigns: `
    assignment.left for_statement.left for_in_clause.left as_pattern.alias named_expression.name
    import_statement.name import_from_statement.name
  `,
  keys: `
    pair.key keyword_argument.name import_statement.name import_from_statement.name case_clause.first
  `,
  functions: 'function_definition lambda',
  wrappers: 'decorated_definition expression_statement',
  attributes: 'decorator',
  indentsBlocks: true,
};

export const python: Language = {
  name: 'python',
  extensions: ['py', 'pyi', 'pyw'],
  projectFiles: /^(pyproject\.toml|requirements.*\.txt|setup\.cfg|(tox|pytest)\.ini)$/,
  idPrefix: 'py-',
  kind: 'code',
  ignoredSpace: ['punctuation'],
  grammar: 'Python',
  indent: '    ',
  opensBlock: /^[^#]*[:([{]\s*(#.*)?$/,
  parser: 'python',
  runtime: 'python',
  checkedSince: 2,
  writing: {
    commentMark: '#',
    commentGap: '  ',
    functionWord: 'def',
    countMentions: (name) =>
      String.raw`import re; len(re.findall(r"(?<![\w.])${name}\b", re.sub("#.*", "", file.text)))`,
    hasLine: (line) => `${JSON.stringify(line)} in map(str.strip, file.text.splitlines())`,
    hasCommentAbove: (line) =>
      String.raw`import re; bool(re.search(r"(?m)^\s*#.*\s+" + re.escape(${JSON.stringify(line)}), file.text))`,
    countAssignments: (name) => String.raw`import re; len(re.findall(r"(?m)^${name}\b *[:=]", file.text))`,
  },
};
