import { java } from '../languages/java.ts';
import { javascript } from '../languages/javascript.ts';
import { languageOf } from '../languages/languages.ts';
import { python } from '../languages/python.ts';
import { typescript } from '../languages/typescript.ts';
import type { PuzzleSource } from './deal.ts';
import type { Puzzle } from './puzzle.ts';

/** The languages that a player can choose. */
export const DEAL_LANGUAGES = ['javascript', 'typescript', 'python', 'java'] as const;
export type DealLanguage = (typeof DEAL_LANGUAGES)[number];
export const DEFAULT_LANGUAGE: DealLanguage = 'javascript';

const KNOWN = [javascript, typescript, python, java];

/**
 * The language of a puzzle's code. One in data or prose files has none, unless its id starts with
 * a language's prefix or a file belongs to that language's projects, as `pom.xml` does.
 */
export function languageOfPuzzle({ id, stops }: Puzzle): string | undefined {
  const paths = stops.flatMap(({ files }) => files.map(({ path }) => path));
  const code = paths.map(languageOf).filter(({ kind }) => kind === 'code');
  const names = paths.map((path) => path.slice(path.lastIndexOf('/') + 1).toLowerCase());
  return (
    code.find(({ name }) => KNOWN.some((known) => known.name === name)) ??
    KNOWN.find(({ idPrefix }) => idPrefix && id.startsWith(idPrefix)) ??
    KNOWN.find(({ projectFiles }) => names.some((name) => projectFiles?.test(name))) ??
    code[0]
  )?.name;
}

/** What is in this language, or in none. */
export function inLanguage({ curated, snippets }: PuzzleSource, language: DealLanguage): PuzzleSource {
  return {
    curated: curated.filter((puzzle) => (languageOfPuzzle(puzzle) ?? language) === language),
    snippets: snippets.filter(({ path }) => languageOf(path).name === language),
  };
}
