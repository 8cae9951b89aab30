import type { Language } from './language.ts';
import { firstNamed, type Structure, textAt, unquoted } from './structure.ts';
import { childAt, type SyntaxNode } from './tree.ts';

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

/** Of the routes that match an address, the first may win. */
function isRoute({ type, children }: SyntaxNode): boolean {
  return type === 'decorated_definition' && children.some(({ text }) => /^@[\w.]+\(\s*["']\//.test(text));
}

export const pythonStructure: Structure = {
  entryName(node, parent) {
    switch (node.type) {
      case 'import_statement':
        return textAt(node, 'name');
      case 'import_from_statement':
        return textAt(node, 'module_name');
      case 'function_definition':
      case 'class_definition':
        return isRoute(parent) ? undefined : textAt(node, 'name');
      case 'decorated_definition':
        return isRoute(node) ? undefined : textAt(node, 'definition', 'name');
      case 'pair':
        return unquoted(textAt(node, 'key'));
      case 'expression_statement': {
        // In a class, assignments may be the values of an enum or the fields of a dataclass, whose order counts.
        const inner = firstNamed(node);
        return parent.type === 'module' && inner?.type === 'assignment' ? textAt(inner, 'left') : undefined;
      }
    }
  },
  commaLists: ['dictionary'],
  nameLists: ['import_from_statement'],
  eitherQuote: true,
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
  initializer: '__init__',
  builds: 'call.function class_definition.superclasses',
  isRequired(member) {
    if (member.type === 'decorated_definition') return /^\s*@(?:abc\.)?abstractmethod\b/m.test(member.text);
    // A field with no default, as in a dataclass.
    const inner = member.type === 'expression_statement' ? firstNamed(member) : undefined;
    return inner?.type === 'assignment' && !childAt(inner, 'right');
  },
  preamble: { sets: /^(?:sys\.path\b|os\.environ\b)/, imports: /^(?:import|from)\s/ },
};
