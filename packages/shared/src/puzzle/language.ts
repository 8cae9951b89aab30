export type Language = 'javascript' | 'json' | 'yaml' | 'markdown' | 'text';

const BY_EXTENSION = new Map<string | undefined, Language>([
  ['js', 'javascript'],
  ['mjs', 'javascript'],
  ['json', 'json'],
  ['yaml', 'yaml'],
  ['yml', 'yaml'],
  ['md', 'markdown'],
]);

export function languageOf(path: string): Language {
  return BY_EXTENSION.get(path.toLowerCase().split('.').at(-1)) ?? 'text';
}
