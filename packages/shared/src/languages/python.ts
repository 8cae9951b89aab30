import type { Language } from './language.ts';

export const python: Language = {
  name: 'python',
  extensions: ['py', 'pyi', 'pyw'],
  projectFiles: /^(pyproject\.toml|requirements.*\.txt|setup\.cfg|(tox|pytest)\.ini)$/,
  idPrefix: 'py-',
  kind: 'code',
  ignoredSpace: ['punctuation'],
  grammar: 'Python',
  parser: 'python',
  runtime: 'python',
  checkedSince: 2,
};
