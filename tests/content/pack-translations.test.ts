import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readLibrary } from '@mergerace/server/packs/library';
import { readPack } from '@mergerace/server/packs/pack';
import { readTranslations, translationWarnings } from '@mergerace/server/packs/translation/pack-translations';
import { PATHS } from '@mergerace/server/paths';
import { LOCALE_HEADER } from '@mergerace/shared/locale';
import { afterAll, expect, it } from 'vitest';
import { serveKnownDeals } from '../support/in-process.ts';

const root = mkdtempSync(join(tmpdir(), 'translations-'));
afterAll(() => rmSync(root, { recursive: true }));

function packWith(files, format = 2) {
  const folder = mkdtempSync(join(root, 'pack-'));
  cpSync(join(PATHS.puzzles, 'zero-degrees.yaml'), join(folder, 'cold.yaml'));
  writeFileSync(join(folder, 'pack.yaml'), `format: ${format}\nname: Cold days\n`);
  mkdirSync(join(folder, 'translations'));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, 'translations', name), text);
  return readPack(folder);
}

const [{ puzzle }] = packWith({}).entries;
const pairs = {
  'Cold days': 'Días fríos',
  [puzzle.title]: 'Un título',
  [puzzle.key.answers[0].why]: 'Un porqué',
};
const { url } = await serveKnownDeals({
  library: readLibrary([packWith({ 'es.yaml': JSON.stringify(pairs) })]),
});
const get = async (path, locale) =>
  (await fetch(`${url}/api/${path}`, { headers: { [LOCALE_HEADER]: locale } })).text();

it("serves a pack's translation to those who ask for its locale", async () => {
  expect(await get('class-options', 'es')).toMatch(/Días fríos.*Un título/);
  for (const locale of ['en', 'zh-Hans', 'fr', '__proto__'])
    expect(await get('class-options', locale)).toContain('Cold days');
});

it("keeps puzzles' hints and explanations out of the catalog that the page gets", async () => {
  const sent = await get('locales/es', 'es');
  expect(sent).toContain('Autofusionar');
  expect(sent).not.toMatch(/Un porqué|toFahrenheit/);
});

it('warns of each translation that nobody would be shown', () => {
  const warnings = (pack) =>
    translationWarnings(pack, ['en', 'es']).map((line) => line.slice(pack.folder.length + 1));
  expect(
    warnings(packWith({ 'es.yml': '\uFEFFCold days: Días fríos\r\nHot days:\r\n', 'fr.yaml': '{}' })),
  ).toEqual([
    'translations/es.yml:2: Hot days: no puzzle of the pack says this',
    'translations/fr.yaml:1: nobody is shown this, because there is no catalog for fr',
  ]);
  expect(warnings(packWith({ 'es.yaml': '[' }, 1))).toEqual([expect.stringContaining('need "format: 2"')]);
});

it.each([
  [{ 'my spanish.yaml': '{}' }, /name the file by a language tag/],
  [{ 'es.yaml': 'Cold days: [a]' }, /es\.yaml:1: Cold days: must be text/],
  [{ 'es.yaml': '{}', 'es.yml': '{}' }, /another file is also for es/],
])('refuses %j', (files, cause) => {
  expect(() => readTranslations(packWith(files).folder)).toThrow(cause);
});
