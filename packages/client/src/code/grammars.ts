import { LanguageDescription } from '@codemirror/language';
import { languages } from '@codemirror/language-data';
import type { Parser } from '@lezer/common';

/** Fetches the grammar for a file of this name, from all that CodeMirror knows. */
export async function loadGrammar(name: string): Promise<{ parser?: Parser }> {
  const support = await LanguageDescription.matchFilename(languages, name)?.load();
  return { parser: support?.language.parser };
}
