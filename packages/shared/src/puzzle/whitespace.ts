import { languageOf } from '../languages/languages.ts';
import { indentOf, type Lines, sameLines } from '../merge/lines.ts';

/** A quote that is never closed takes the rest of the line, which keeps the search linear. */
const STRING = /(["'`])(?:\\.|(?!\1)[^\\])*\1?/.source;
/** A string, a word, an operator that a space would break, or any other character. */
const TOKEN = new RegExp(String.raw`${STRING}|[\p{L}\p{N}_$]+|\+\+|--|&&|\|\||\*\*|/[/*]|\S`, 'gu');
const STRING_OR_GAP = new RegExp(String.raw`${STRING}|[ \t]+`, 'g');

/** Each line without its insignificant whitespace. A blank one becomes empty. */
export function squeezeLines(path: string, lines: Lines): string[] {
  const { ignoredSpace } = languageOf(path);
  return lines.map((line) => {
    const content = ignoredSpace.includes('punctuation')
      ? (line.trim().match(TOKEN) ?? []).join(' ')
      : line.trim().replace(STRING_OR_GAP, (found, quote) => (quote ? found : ' '));
    return content && !ignoredSpace.includes('indentation') ? indentOf(line) + content : content;
  });
}

/** Whether two texts differ in nothing but whitespace that means nothing in a file of this name. */
export function sameButForWhitespace(path: string, a: Lines, b: Lines): boolean {
  return sameLines(squeezeLines(path, a).filter(Boolean), squeezeLines(path, b).filter(Boolean));
}
