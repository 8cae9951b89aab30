import { ENGLISH, readsAlike } from '@mergerace/shared/locale';
import { IntlMessageFormat } from 'intl-messageformat';
import { type ComponentChild, type ComponentChildren, h } from 'preact';

/** What dates, numbers and lists are formatted by. It is set before the first screen is drawn. */
export let LOCALE = ENGLISH;
let translations = new Map<string, Message>();

export type Message = ConstructorParameters<typeof IntlMessageFormat>[0];

/** `messages` go by their English, or by `id|English` where the same English has several meanings. */
export function setLocale(locale: string, messages: Record<string, Message>): void {
  LOCALE = locale;
  translations = new Map(Object.entries(messages));
}

/** The translation of a name that has no values, or else the name. */
export function translatedName(english: string): string {
  const translation = translations.get(english);
  return translation ? (new IntlMessageFormat(translation, LOCALE).format() as string) : english;
}

type Markup = (children: ComponentChild[]) => ComponentChild;

/** The tags that any message may use. A message's values are never read as markup. */
const TAGS: Record<string, Markup> = {
  ...Object.fromEntries(
    ['b', 'bdi', 'code', 'kbd'].map((tag) => [tag, (children: ComponentChild[]) => h(tag, null, children)]),
  ),
  muted: (children) => h('span', { class: 'muted' }, children),
};

/** Makes a message's tag a link. */
export const linkTo =
  (href: string): Markup =>
  (children) =>
    h('a', { href }, children);

/** "a, b and c", or with `disjunction` "a, b or c". */
export function listOf(items: string[], type: Intl.ListFormatType = 'conjunction'): string {
  return new Intl.ListFormat(LOCALE, { type }).format(items);
}

export interface Catalog<Id> {
  t(id: Id, values?: Record<string, string | number | boolean>): string;
  /** For a message with tags. A function among the values makes a tag of its own, such as a link. */
  rich(id: Id, values?: Record<string, ComponentChild | Markup>): ComponentChildren;
}

const formats = new Map<Message, IntlMessageFormat>();

function format(message: Message, locale: string, values?: Record<string, ComponentChild | Markup>) {
  const parsed = formats.get(message) ?? new IntlMessageFormat(message, locale);
  formats.set(message, parsed);
  return parsed.format<ComponentChild>(values);
}

/**
 * Sentences from one file of `content/messages/en`, which is in ICU MessageFormat, in the reader's locale.
 * Ask for them while drawing: when a module loads, the translations may not be there yet.
 */
export function catalog<Id extends string>(messages: Record<Id, string>): Catalog<Id> {
  const say = (id: Id, values?: Record<string, ComponentChild | Markup>) => {
    const english = messages[id];
    const translation = translations.get(`${id}|${english}`) || translations.get(english);
    try {
      if (translation) return format(translation, LOCALE, values);
    } catch (error) {
      console.error(error);
    }
    // The rules of another language would choose the wrong plural.
    return format(english, readsAlike(LOCALE, ENGLISH) ? LOCALE : ENGLISH, values);
  };
  return {
    t: (id, values) => say(id, values) as string,
    rich: (id, values) => say(id, { ...TAGS, ...values }),
  };
}
