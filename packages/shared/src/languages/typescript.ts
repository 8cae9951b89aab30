import type { Language } from './language.ts';

export const typescript: Language = {
  name: 'typescript',
  extensions: ['ts', 'mts'],
  projectFiles: /^tsconfig.*\.json$/,
  idPrefix: 'ts-',
  kind: 'code',
  ignoredSpace: ['indentation', 'punctuation'],
  grammar: 'TypeScript',
  parser: 'typescript',
  runtime: 'javascript',
  checkedSince: 2,
  // The runtime loads standard modules only.
  dialects: [
    { extensions: ['cts'], runtime: undefined },
    { extensions: ['tsx'], grammar: 'TSX', parser: 'tsx', runtime: undefined },
  ],
};
