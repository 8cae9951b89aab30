import { mapTexts } from './texts.ts';

/** Translations by their English. An empty one has not been written yet. */
export type Translations = Record<string, string>;

/** A player's code can word a fault, so the work on one text is bounded. */
const MAX_LENGTH = 600;
const MAX_PARTS = 8;
const MAX_DEPTH = 2;
const MAX_REMEMBERED = 5000;

export const PLACEHOLDER = /\{(\w+)\}/g;
/** Where the resolver joins sentences, and where the generator joins the clauses of a commit message. */
const JOINTS = /(?<=[.?;]) /;

interface Pattern {
  /** The English: words at even places, and the names of values between them. */
  parts: string[];
  translation: string;
}

/**
 * Gives the translation of an English text, or else the text. Logs store sentences and not how they were composed,
 * so a composed one is recognised by its pattern, in which `{name}` stands for a value.
 */
export class Translator {
  readonly #whole: Map<string, string>;
  readonly #composed: Translations;
  readonly #patterns: Pattern[];
  readonly #remembered = new Map<string, string>();

  constructor(whole: Translations, composed: Translations) {
    const written = (translations: Translations) => Object.entries(translations).filter(([, text]) => text);
    const wordsOf = (english: string): number => english.replace(PLACEHOLDER, '').length;
    this.#whole = new Map(written(whole));
    this.#composed = composed;
    // Of two patterns that fit, the one with more words of its own is meant.
    this.#patterns = written(composed)
      .sort(([one], [other]) => wordsOf(other) - wordsOf(one))
      .map(([english, translation]) => ({ parts: english.split(PLACEHOLDER), translation }));
  }

  /** A translator that also knows these, and prefers them. */
  with(whole: Translations): Translator {
    return new Translator({ ...Object.fromEntries(this.#whole), ...whole }, this.#composed);
  }

  /** A copy of a message or a reply, with its prose translated. */
  all<T>(value: T): T {
    return mapTexts(value, (text) => this.text(text));
  }

  text(english: string): string {
    const known = this.#whole.get(english) ?? this.#remembered.get(english);
    if (known || english.length > MAX_LENGTH) return known ?? english;
    const parts = english.split(JOINTS);
    const text = (parts.length <= MAX_PARTS ? this.#joined(parts) : undefined) ?? english;
    if (this.#remembered.size >= MAX_REMEMBERED) this.#remembered.clear();
    this.#remembered.set(english, text);
    return text;
  }

  /** Cuts as early as it can, or a pattern's last value would swallow the sentences after it. */
  #joined(parts: string[]): string | undefined {
    for (let cut = 1; cut < parts.length; cut++) {
      const head = parts.slice(0, cut).join(' ');
      const first = this.#clause(head.replace(/;$/, ''));
      const rest = first && this.#joined(parts.slice(cut));
      if (!rest) continue;
      if (head.endsWith(';')) return `${first}; ${rest}`;
      return /[。？！]$/.test(first) ? first + rest : `${first} ${rest}`;
    }
    return this.#clause(parts.join(' '));
  }

  /** A commit message starts with a clause that has been given a capital. */
  #clause(english: string): string | undefined {
    const withSmall = english.replace(/^\p{Lu}/u, (letter) => letter.toLowerCase());
    return this.#one(english) ?? this.#one(withSmall)?.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());
  }

  #one(english: string, depth = 0): string | undefined {
    const whole = this.#whole.get(english);
    if (whole || depth > MAX_DEPTH) return whole;
    for (const { parts, translation } of this.#patterns) {
      const values = valuesIn(english, parts);
      if (!values) continue;
      return translation.replace(PLACEHOLDER, (placeholder, name, at) => {
        const value = values.get(name) ?? placeholder;
        const isCode = translation[at - 1] === '`';
        return isCode ? value : (this.#one(value, depth + 1) ?? value);
      });
    }
    return undefined;
  }
}

/** The values that make a pattern read as `text`. Each runs to the first place where the next words stand. */
function valuesIn(text: string, parts: string[]): Map<string, string> | undefined {
  const [start = '', ...rest] = parts;
  if (!text.startsWith(start)) return undefined;
  const values = new Map<string, string>();
  let at = start.length;
  for (let index = 0; index < rest.length; index += 2) {
    const [name = '', words = ''] = rest.slice(index);
    const end = index + 2 < rest.length ? text.indexOf(words, at) : text.length - words.length;
    if (end <= at || !text.startsWith(words, end)) return undefined;
    const value = text.slice(at, end);
    const isEnclosed = /[`"(]$/.test(parts[index] ?? '');
    if (!isEnclosed && !shapeOf(name).test(value)) return undefined;
    values.set(name, value);
    at = end + words.length;
  }
  return at === text.length ? values : undefined;
}

/** Without a shape, `{name} is {value}` would claim half of all English. */
function shapeOf(name: string): RegExp {
  if (name === 'value') return /^-?[\d.]+$/;
  return ['error', 'cause', 'why', 'action'].includes(name) ? /./ : /^\S+$/;
}
