/** Chinese, Japanese and Korean characters, which take two columns of a fixed-width font. */
export const EAST_ASIAN =
  /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}\u3000-\u303f\u30fc\uff01-\uff60]/u;
/** A flag, or a character with its accents and joined emoji. Firefox before 125 has no `Intl.Segmenter`. */
const GRAPHEMES = /\p{RI}{2}|.(?:[\p{M}\p{Emoji_Modifier}]|\u200d.)*/gsu;

export function graphemesOf(text: string): string[] {
  return text.match(GRAPHEMES) ?? [];
}

export function isWide(grapheme: string): boolean {
  return EAST_ASIAN.test(grapheme) || /\p{Emoji_Presentation}/u.test(grapheme);
}

export function columnsOf(text: string): number {
  return graphemesOf(text).reduce((sum, grapheme) => sum + (isWide(grapheme) ? 2 : 1), 0);
}
