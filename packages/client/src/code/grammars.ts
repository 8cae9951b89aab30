import { LanguageDescription } from '@codemirror/language';
import { languages } from '@codemirror/language-data';
import type { Parser } from '@lezer/common';

/** Fetches a grammar by CodeMirror's name for it. With no name, CodeMirror guesses from the file's. */
export async function loadGrammar(
  grammar: string | undefined,
  fileName: string,
): Promise<{ parser?: Parser }> {
  const description = grammar
    ? LanguageDescription.matchLanguageName(languages, grammar, false)
    : LanguageDescription.matchFilename(languages, fileName);
  const support = await description?.load();
  return { parser: support?.language.parser };
}
