import { expect, it } from 'vitest';
import { kindOf } from '../resolver/file-kind.ts';
import { checkedAs, LANGUAGES, languageOf } from './languages.ts';

it('no extension belongs to two languages', () => {
  const extensions = LANGUAGES.flatMap((language) => language.extensions);
  expect(extensions).toEqual([...new Set(extensions)]);
});

it.each([
  ['src/Cart.JS', { name: 'javascript', runtime: 'javascript' }],
  ['a.test.tsx', { name: 'typescript', parser: 'tsx' }],
  ['a.b.d.ts', { name: 'typescript', parser: 'typescript' }],
  ['d.ts', { parser: 'typescript' }],
  ['docs/README', { kind: 'prose' }],
  ['.gitignore', { kind: 'data' }],
  ['a.js/Makefile', { name: 'unknown' }],
  ['go', { name: 'unknown' }],
])('%s is %j', (path, language) => expect(languageOf(path)).toMatchObject(language));

it('checks run and parse just the files that pack format 1 says', () => {
  const having = (trait) =>
    LANGUAGES.flatMap(({ extensions }) => extensions).filter(
      (extension) => checkedAs(`a.${extension}`, 1)[trait],
    );
  expect(having('runtime')).toEqual(['js', 'mjs']);
  expect(having('data')).toEqual(['json', 'yaml', 'yml']);
});

it.each([
  ['CHANGES', 'changelog'],
  ['docs/History.rst', 'changelog'],
  ['history.js', 'code'],
  ['releases.json', 'data'],
  ['history.old.md', 'prose'],
])('the resolver takes %s for %s', (path, kind) => expect(kindOf(path)).toBe(kind));
