import { byIdentity } from '../by-identity.ts';
import { java } from '../languages/java.ts';
import { javascript } from '../languages/javascript.ts';
import { languageOf } from '../languages/languages.ts';
import { python } from '../languages/python.ts';
import { typescript } from '../languages/typescript.ts';
import type { Puzzle } from './puzzle.ts';

/** The languages that a player can choose. */
export const DEAL_LANGUAGES = ['javascript', 'typescript', 'python', 'java'] as const;
export type DealLanguage = (typeof DEAL_LANGUAGES)[number];
export const DEFAULT_LANGUAGE: DealLanguage = 'javascript';

/** `default` is JavaScript in the built-in pack, and every language in another. */
export const LANGUAGE_CHOICES = ['default', ...DEAL_LANGUAGES] as const;
export type LanguageChoice = (typeof LANGUAGE_CHOICES)[number];

const KNOWN = [javascript, typescript, python, java];

/**
 * The language of a puzzle's code. One in data or prose files has none, unless its id starts with
 * a language's prefix or a file belongs to that language's projects, as `pom.xml` does.
 */
export const languageOfPuzzle = byIdentity(({ id, stops }: Puzzle): string | undefined => {
  const paths = stops.flatMap(({ files }) => files.map(({ path }) => path));
  const code = paths.map(languageOf).filter(({ kind }) => kind === 'code');
  const names = paths.map((path) => path.slice(path.lastIndexOf('/') + 1).toLowerCase());
  return (
    code.find(({ name }) => KNOWN.some((known) => known.name === name)) ??
    KNOWN.find(({ idPrefix }) => idPrefix && id.startsWith(idPrefix)) ??
    KNOWN.find(({ projectFiles }) => names.some((name) => projectFiles?.test(name))) ??
    code[0]
  )?.name;
});

/** Whether a puzzle is in this language, or in none. */
export function suitsLanguage(puzzle: Puzzle, language: DealLanguage): boolean {
  return (languageOfPuzzle(puzzle) ?? language) === language;
}

/**
 * The puzzles that stand for these ids in a language, unless it lacks one.
 * A puzzle's counterpart has the same id after the language's prefix, and one in no language stands for itself.
 */
export function counterpartsOf(
  ids: readonly string[],
  puzzles: readonly Puzzle[],
  language: DealLanguage,
): Puzzle[] | undefined {
  const prefix = KNOWN.find(({ name }) => name === language)?.idPrefix ?? '';
  const named = (id: string) => puzzles.find((puzzle) => puzzle.id === id && suitsLanguage(puzzle, language));
  const found = ids.flatMap((id) => named(prefix + id) ?? named(id) ?? []);
  return found.length === ids.length ? found : undefined;
}
