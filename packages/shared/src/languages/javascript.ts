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
  writing: {
    commentMark: '//',
    commentGap: ' ',
    functionWord: 'function',
    countMentions: (_, pattern) =>
      String.raw`file.text.replace(/\/\/.*|\/\*[^]*?\*\//g, '').match(${pattern})?.length ?? 0`,
    hasLine: (line) => `file.text.split('\\n').some((line) => line.trim() === ${JSON.stringify(line)})`,
    hasCommentAbove: (line) =>
      String.raw`file.text.split(${JSON.stringify(line)}).slice(0, -1).some((text) => /((^|\n)\s*\/\/.*|\*\/)\s*$/.test(text))`,
  },
  // The runtime loads standard modules only.
  dialects: [
    { extensions: ['cjs'], runtime: undefined },
    { extensions: ['jsx'], grammar: 'JSX', runtime: undefined },
  ],
};
