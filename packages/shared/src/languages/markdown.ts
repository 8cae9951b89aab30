import type { Language } from './language.ts';

export const markdown: Language = {
  name: 'markdown',
  extensions: ['md', 'markdown', 'mdx'],
  kind: 'prose',
  ignoredSpace: [],
  grammar: 'Markdown',
};
