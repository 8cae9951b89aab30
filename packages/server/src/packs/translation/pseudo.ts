import { IntlMessageFormat } from 'intl-messageformat';
import type { Translations } from './translator.ts';

const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const ACCENTED = 'áƀçðéƒĝĥíĵķļɱñóþǫŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĻṀÑÓÞǪŔŠŢÚṼŴẊÝŽ';
const GROWTH = 0.4;

/** Accents every letter, and draws the words out until the text is 40% longer. */
export function pseudo(english: string): string {
  let added = 0;
  return english.replace(/([a-z]+)([^a-z]*)/gi, (whole, word: string, after: string, at: number) => {
    const accented = word.replace(/./g, (letter) => ACCENTED.charAt(PLAIN.indexOf(letter)));
    const extra = Math.ceil((at + whole.length) * GROWTH) - added;
    added += extra;
    return accented + 'é'.repeat(extra) + after;
  });
}

/** Leaves values, quoted code, and the marker lines of a lesson's example as they are. */
export function pseudoTranslations(originals: string[]): Translations {
  const translate = (english: string): string =>
    english
      .split(/(\{\w+\}|`[^`]*`|^[<=>|]{7}.*)/m)
      .map((part, index) => (index % 2 ? part : pseudo(part)))
      .join('');
  return Object.fromEntries(originals.map((english) => [english, translate(english)]));
}

/** The messages as syntax trees, which the formatter takes as well as text. */
export function pseudoMessages(originals: string[]): Record<string, unknown> {
  const LITERAL = 0;
  const translate = (english: string): unknown =>
    JSON.parse(JSON.stringify(new IntlMessageFormat(english).getAst()), (_, node) =>
      node?.type === LITERAL && 'value' in node ? { ...node, value: pseudo(node.value) } : node,
    );
  return Object.fromEntries(originals.map((english) => [english, translate(english)]));
}
