import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { IntlMessageFormat } from 'intl-messageformat';
import { expect, it } from 'vitest';

const FOLDER = join(import.meta.dirname, '../../../../content/messages/en');

it.each(readdirSync(FOLDER))('%s parses, and no message uses one name for a tag and a value', (file) => {
  for (const [id, message] of Object.entries(JSON.parse(readFileSync(join(FOLDER, file), 'utf8')))) {
    expect(() => new IntlMessageFormat(message, 'en'), id).not.toThrow();
    expect(message, id).not.toMatch(/<(\w+)>.*\{\1[,}]|\{(\w+)[,}].*<\2>/);
  }
});
