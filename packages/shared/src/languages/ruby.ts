import type { Language } from './language.ts';

export const rubyNaming = {
  declares: 'method.name singleton_method.name method_parameters.* block_parameters.*',
  assigns: 'assignment.left class.name module.name',
  keys: 'pair.key when.pattern',
  overloadedBy: 'object',
  functions: 'method singleton_method',
};

export const ruby: Language = {
  name: 'ruby',
  extensions: ['rb'],
  kind: 'code',
  ignoredSpace: ['indentation'],
  parser: 'ruby',
};
