import type { Language } from './language.ts';

export const python: Language = {
  name: 'python',
  extensions: ['py', 'pyi', 'pyw'],
  kind: 'code',
  ignoredSpace: ['punctuation'],
  grammar: 'Python',
  parser: 'python',
  runtime: 'python',
  checkedSince: 2,
};
