import { languages } from '@codemirror/language-data';
import { LANGUAGES } from '@mergerace/shared/languages/languages';
import { expect, it } from 'vitest';
import { loadGrammar } from './grammars.ts';

it('CodeMirror has every grammar that a language names', () => {
  const named = LANGUAGES.flatMap(({ grammar }) => grammar ?? []);
  expect(languages.map(({ name }) => name)).toEqual(expect.arrayContaining(named));
});

it('a grammar is loaded by its name, or else by the name of the file', async () => {
  expect((await loadGrammar('Python', 'a.pyi')).parser).toBeDefined();
  expect((await loadGrammar(undefined, 'Dockerfile')).parser).toBeDefined();
  expect((await loadGrammar(undefined, 'a.unknown')).parser).toBeUndefined();
});
