import { IntlMessageFormat } from 'intl-messageformat';
import { type ComponentChild, type ComponentChildren, h } from 'preact';

export const LOCALE = 'en';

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

/** Sentences from one file of `content/messages`, which is in ICU MessageFormat. */
export function catalog<Id extends string>(messages: Record<Id, string>): Catalog<Id> {
  const parsed = new Map<Id, IntlMessageFormat>();
  const message = (id: Id): IntlMessageFormat => {
    const found = parsed.get(id) ?? new IntlMessageFormat(messages[id], LOCALE);
    parsed.set(id, found);
    return found;
  };
  return {
    t: (id, values) => message(id).format(values) as string,
    rich: (id, values) => message(id).format<ComponentChild>({ ...TAGS, ...values }),
  };
}
