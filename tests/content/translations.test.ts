import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LIMIT_FAULTS } from '@mergerace/server/grading/limits';
import { readLibrary } from '@mergerace/server/packs/library';
import { readCatalogs, SECTIONS } from '@mergerace/server/packs/translation/catalog';
import { lacking, wantedOriginals } from '@mergerace/server/packs/translation/originals';
import { pseudo } from '@mergerace/server/packs/translation/pseudo';
import { textsIn } from '@mergerace/server/packs/translation/texts';
import { Translator } from '@mergerace/server/packs/translation/translator';
import { PATHS } from '@mergerace/server/paths';
import { PSEUDO } from '@mergerace/shared/locale';
import { chunksOf } from '@mergerace/shared/merge/merge';
import { generate } from '@mergerace/shared/puzzle/generator/generate';
import { suggest } from '@mergerace/shared/resolver/suggest';
import { describe, expect, it } from 'vitest';

const { packs, lessons, locales } = readLibrary();
const [{ curated, snippets }] = packs;
const { translator } = locales.get(PSEUDO);
const catalogs = readCatalogs(PATHS.messages);
const sorted = (found) => [...new Set(found ?? [])].sort();

// A catalog that somebody adds may be partial. These two are promised whole.
it.each(['es', 'zh-Hans'])('%s lacks nothing of the interface, lessons, plans and duels', (locale) => {
  const wanted = wantedOriginals({ ...packs[0], lessons });
  expect(wanted.content).toContain('The pizza order');
  expect(
    SECTIONS.flatMap((section) => lacking(wanted[section], catalogs.get(locale)[section])),
    `Run "node dist/mergerace.js untranslated ${locale}", and fill what it prints into content/messages/${locale}.json`,
  ).toEqual([]);
});

describe.each([...catalogs])('the catalog of %s', (_, catalog) => {
  const written = (section) => Object.entries(catalog[section]).filter(([, translation]) => translation);

  it('has the values of each composed sentence', () => {
    for (const [english, translation] of written('composed'))
      expect(sorted(translation.match(/\{\w+\}/g)), english).toEqual(sorted(english.match(/\{\w+\}/g)));
  });

  it("keeps quoted code and git's marker lines as they are", () => {
    const KEPT = /`[^`]*`|^[<=>|]{7}( Updated upstream| Stashed changes| \S+)?/gm;
    for (const [english, translation] of [...written('content'), ...written('composed')])
      expect(sorted(translation.match(KEPT)), english).toEqual(sorted(english.match(KEPT)));
  });
});

describe('composed.json has a pattern for', () => {
  const generated = snippets.flatMap((snippet) => [2, 4].map((tier) => generate(snippet, tier, 'patterns')));
  // A pattern's values stay in plain letters, and none of them is three words long outside quotes or brackets.
  const isEnglish = (text) => /(^| )[a-z]+ [a-z]+ [a-z]+/i.test(text.replace(/`[^`]*`|".*"|\(.*\)/g, ''));
  const unrecognised = (texts) =>
    sorted(texts).filter((text) => translator.text(text) === text || isEnglish(translator.text(text)));

  it('all that the generator writes', () => {
    expect(unrecognised(textsIn(generated))).toEqual([]);
  });

  it("the resolver's reasons and strategies", () => {
    const files = [...curated, ...generated].flatMap(({ stops }) => stops.flatMap(({ files }) => files));
    const suggestions = files.flatMap((file) =>
      chunksOf(file.regions).map((_, index) => suggest(file, index)),
    );
    expect(unrecognised(textsIn(suggestions))).toEqual([]);
  });

  it("the grader's limits", () => {
    expect(unrecognised(textsIn(LIMIT_FAULTS))).toEqual([]);
  });
});

it("takes no author's sentence for a composed one, but for a bare rename or value", () => {
  const { composed } = catalogs.get('es');
  const patternsAlone = new Translator({}, composed);
  const claimed = textsIn(curated).filter((text) => patternsAlone.text(text) !== text);
  expect(claimed.filter((text) => text.split(' ').length > 8 && !(text in composed))).toEqual([]);
});

it('makes the pseudo-language 40% longer, with no plain letter', () => {
  const english = Object.values(JSON.parse(readFileSync(join(PATHS.messages, 'en/refusals.json'), 'utf8')));
  for (const text of english.filter((each) => /^[A-Z]/.test(each))) {
    expect(pseudo(text).length).toBeGreaterThanOrEqual(text.length * 1.4);
    expect(pseudo(text)).not.toMatch(/[a-z]/i);
  }
});
