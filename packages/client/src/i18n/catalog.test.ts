import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { IntlMessageFormat } from 'intl-messageformat';
import { expect, it, onTestFinished, vi } from 'vitest';
import { catalog, setLocale } from './catalog.ts';

const FOLDER = join(import.meta.dirname, '../../../../content/messages/en');

it.each(readdirSync(FOLDER))('%s parses, and no message uses one name for a tag and a value', (file) => {
  for (const [id, message] of Object.entries(JSON.parse(readFileSync(join(FOLDER, file), 'utf8')))) {
    expect(() => new IntlMessageFormat(message, 'en'), id).not.toThrow();
    expect(message, id).not.toMatch(/<(\w+)>.*\{\1[,}]|\{(\w+)[,}].*<\2>/);
  }
});

/** The names of a message's values, and of its tags between angle brackets. */
function namesIn(message: string, locale: string): string[] {
  const [LITERAL, POUND, TAG] = [0, 7, 8];
  const names = new Set<string>();
  JSON.stringify(new IntlMessageFormat(message, locale).getAst(), (_, node) => {
    if (typeof node?.value === 'string' && ![LITERAL, POUND].includes(node.type))
      names.add(node.type === TAG ? `<${node.value}>` : node.value);
    return node;
  });
  return [...names].sort();
}

it.each(readdirSync(join(FOLDER, '..')).filter((name) => name.endsWith('.json')))(
  'each message of %s parses, and has the values and tags of its English',
  (file) => {
    const messages = JSON.parse(readFileSync(join(FOLDER, '..', file), 'utf8')).interface;
    for (const [key, translation] of Object.entries<string>(messages).filter(([, text]) => text))
      expect(namesIn(translation, file.replace('.json', '')), key).toEqual(namesIn(key, 'en'));
  },
);

it('falls back to English, with its plurals, for a message that is missing, empty or broken', () => {
  const complaint = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => {
    complaint.mockRestore();
    setLocale('en', {});
  });
  setLocale('zh-Hans', { Open: '打开', 'state|Open': '开放中', Empty: '', Broken: '{' });
  const lines = '{count, plural, one {# line} other {# lines}}';
  const { t } = catalog({ verb: 'Open', state: 'Open', empty: 'Empty', broken: 'Broken', lines });
  expect([t('verb'), t('state'), t('empty'), t('broken')]).toEqual(['打开', '开放中', 'Empty', 'Broken']);
  expect(t('lines', { count: 1 })).toBe('1 line');
});
