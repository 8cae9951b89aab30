import type { Language } from './language.ts';

export const java: Language = {
  name: 'java',
  extensions: ['java'],
  projectFiles: /^(pom\.xml|.*\.gradle)$/,
  idPrefix: 'java-',
  kind: 'code',
  ignoredSpace: ['indentation', 'punctuation'],
  grammar: 'Java',
  parser: 'java',
};
