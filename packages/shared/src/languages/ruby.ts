import type { Language } from './language.ts';
import { firstNamed, type Structure, testTitle, textAt, unquoted } from './structure.ts';
import { childAt, type SyntaxNode } from './tree.ts';

export const ruby: Language = {
  name: 'ruby',
  extensions: ['rb'],
  kind: 'code',
  ignoredSpace: ['indentation'],
  parser: 'ruby',
};

export const rubyStructure: Structure = {
  entryName(node) {
    switch (node.type) {
      case 'method':
      case 'class':
      case 'module':
        return textAt(node, 'name');
      case 'singleton_method':
        return `${textAt(node, 'object')}.${textAt(node, 'name')}`;
      case 'pair':
        return unquoted(textAt(node, 'key'));
      case 'assignment':
        return childAt(node, 'left')?.type === 'constant' ? textAt(node, 'left') : undefined;
      case 'call': {
        const method = textAt(node, 'method');
        return /^(?:require|require_relative|autoload)$/.test(method ?? '')
          ? unquoted(firstNamed(childAt(node, 'arguments'))?.text)
          : testTitle(method, node);
      }
    }
  },
  commaLists: ['hash'],
  declares: 'method.name singleton_method.name method_parameters.* block_parameters.*',
  assigns: 'assignment.left class.name module.name',
  keys: 'pair.key when.pattern',
  overloadedBy: 'object',
  functions: 'method singleton_method',
  initializer: 'initialize',
  boundIn: ({ children }) => children.flatMap(boundBy),
};

/** `a: 1` and `:a => 1` have one key, and `attr_reader :a` defines the method `a`. */
function boundBy(node: SyntaxNode): string[] {
  const bare = (symbol: string) => unquoted(symbol.replace(/^:/, '')) ?? symbol;
  if (node.type === 'method') return [textAt(node, 'name') ?? ''];
  if (node.type === 'pair') {
    const key = textAt(node, 'key') ?? '';
    return key.startsWith(':') || node.children.some(({ type }) => type === ':') ? [bare(key)] : [];
  }
  if (node.type !== 'call' || !/^attr_(?:reader|accessor)$/.test(textAt(node, 'method') ?? '')) return [];
  return childAt(node, 'arguments')?.children.flatMap(({ named, text }) => (named ? bare(text) : [])) ?? [];
}
