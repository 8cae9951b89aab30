import type { Language } from './language.ts';

/** Languages of which only the kind and the whitespace are known. One that gains more moves to a file of its own. */
export const families: Language[] = [
  {
    name: 'free-form',
    extensions: ['cpp', 'hpp', 'cxx', 'hxx', 'cc', 'hh', 'cs', 'kt', 'kts', 'dart', 'lua', 'sql', 'proto'],
    kind: 'code',
    ignoredSpace: ['indentation', 'punctuation'],
  },
  {
    name: 'delimited',
    extensions: [
      'html',
      'htm',
      'svg',
      'vue',
      'scss',
      'less',
      'swift',
      'pl',
      'sh',
      'bash',
      'zsh',
      'ex',
      'exs',
      'gradle',
      'tf',
    ],
    kind: 'code',
    ignoredSpace: ['indentation'],
  },
  {
    name: 'settings',
    extensions: ['ini', 'cfg', 'properties', 'mod'],
    kind: 'data',
    ignoredSpace: [],
    fileNames: /\.\w*ignore$/,
    dialects: [{ extensions: ['xml'], ignoredSpace: ['indentation'] }],
  },
  {
    name: 'text',
    extensions: ['txt', 'rst', 'rdoc', 'adoc'],
    kind: 'prose',
    ignoredSpace: [],
    fileNames: /^(readme|authors|contributors|license)$/,
  },
];
