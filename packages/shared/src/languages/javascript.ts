import type { Language } from './language.ts';

export const javascript: Language = {
  name: 'javascript',
  extensions: ['js', 'mjs'],
  projectFiles: /^package\.json$/,
  kind: 'code',
  ignoredSpace: ['indentation', 'punctuation'],
  grammar: 'JavaScript',
  parser: 'javascript',
  runtime: 'javascript',
  // The runtime loads standard modules only.
  dialects: [
    { extensions: ['cjs'], runtime: undefined },
    { extensions: ['jsx'], grammar: 'JSX', runtime: undefined },
  ],
};
