import type { Language } from './language.ts';

export const yaml: Language = {
  name: 'yaml',
  extensions: ['yaml', 'yml'],
  kind: 'data',
  ignoredSpace: [],
  grammar: 'YAML',
  parser: 'yaml',
  data: 'yaml',
};
