import type { Language } from './language.ts';

export const typescript: Language = {
  name: 'typescript',
  extensions: ['ts', 'cts', 'mts'],
  kind: 'code',
  ignoredSpace: ['indentation', 'punctuation'],
  grammar: 'TypeScript',
  parser: 'typescript',
  dialects: [{ extensions: ['tsx'], grammar: 'TSX', parser: 'tsx' }],
};
