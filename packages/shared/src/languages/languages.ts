import { c } from './c.ts';
import { css } from './css.ts';
import { families } from './families.ts';
import { go } from './go.ts';
import { java } from './java.ts';
import { javascript } from './javascript.ts';
import { json } from './json.ts';
import type { Language } from './language.ts';
import { markdown } from './markdown.ts';
import { php } from './php.ts';
import { python } from './python.ts';
import { ruby } from './ruby.ts';
import { rust } from './rust.ts';
import { toml } from './toml.ts';
import { typescript } from './typescript.ts';
import { yaml } from './yaml.ts';

/** Every language, and each of its dialects as an entry of its own. */
export const LANGUAGES: Language[] = [
  c,
  css,
  go,
  java,
  javascript,
  json,
  markdown,
  php,
  python,
  ruby,
  rust,
  toml,
  typescript,
  yaml,
  ...families,
].flatMap((language) => [
  language,
  ...(language.dialects ?? []).map((dialect) => ({ ...language, ...dialect })),
]);

/** It is held to the strictest rules of whitespace. */
const UNKNOWN: Language = { name: 'unknown', extensions: [], kind: 'code', ignoredSpace: [] };

const BY_EXTENSION = new Map(
  LANGUAGES.flatMap((language) => language.extensions.map((extension) => [extension, language])),
);

export function languageOf(path: string): Language {
  const name = path.slice(path.lastIndexOf('/') + 1).toLowerCase();
  for (let dot = name.indexOf('.'); dot >= 0; dot = name.indexOf('.', dot + 1)) {
    const language = BY_EXTENSION.get(name.slice(dot + 1));
    if (language) return language;
  }
  return LANGUAGES.find(({ fileNames }) => fileNames?.test(name)) ?? UNKNOWN;
}

/** A file's language as the checks of a pack format treat it. To an older format, a newer language is only text. */
export function checkedAs(path: string, format = 1): Language {
  const language = languageOf(path);
  return format < (language.checkedSince ?? 1)
    ? { ...language, runtime: undefined, data: undefined }
    : language;
}
