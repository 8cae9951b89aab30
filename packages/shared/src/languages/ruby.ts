import type { Language } from './language.ts';

export const ruby: Language = {
  name: 'ruby',
  extensions: ['rb'],
  kind: 'code',
  ignoredSpace: ['indentation'],
  parser: 'ruby',
};
