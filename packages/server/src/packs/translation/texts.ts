// Puzzles, lessons and plans hold their prose in fields of a few names, and so do the messages and replies about them.
// Going by those names finds it in any kind of puzzle, and never touches code, a path or an id.

/** `a.b` is the field `b` of what stands in the field `a`, or in a list there. */
const PROSE = new Set([
  ...'title summary takeaway notes message why hint reason strategy'.split(' '),
  ...'checks.name packs.name failure.expected failure.actual ticket.text tickets.text'.split(' '),
]);
/** Every string under this field is prose. */
const ALL_PROSE = 'body';
/** These hold code or an author's data, whose keys may have any name. */
const NEVER_PROSE = new Set(['regions', 'expect', 'modules', 'command', 'proof']);

type Change = (text: string) => string;

/** A copy with each piece of prose changed. */
export function mapTexts<T>(value: T, change: Change): T {
  return walk(value, '', change) as T;
}

/** Each piece of prose, once. */
export function textsIn(value: unknown): string[] {
  const texts = new Set<string>();
  mapTexts(value, (text) => {
    if (text) texts.add(text);
    return text;
  });
  return [...texts];
}

function walk(value: unknown, parent: string, change: Change, isProse = false): unknown {
  if (typeof value === 'string') return isProse ? change(value) : value;
  if (Array.isArray(value)) return value.map((item) => walk(item, parent, change, isProse));
  if (!value || Object.getPrototypeOf(value) !== Object.prototype) return value;

  return Object.fromEntries(
    Object.entries(value).map(([field, inner]) => {
      if (NEVER_PROSE.has(field)) return [field, inner];
      const isNamed = typeof inner === 'string' && (PROSE.has(field) || PROSE.has(`${parent}.${field}`));
      const holdsProse = isProse || isNamed || field === ALL_PROSE || isProseIn(value, field);
      return [field, walk(inner, field, change, holdsProse)];
    }),
  );
}

/** Released messages have two fields whose names do not tell. */
function isProseIn(holder: { code?: unknown; state?: unknown; puzzles?: unknown[] }, field: string): boolean {
  // The values of other hints quote code.
  if (field === 'values') return holder.code === 'authored';
  // A round on the console lists titles, where a plan's round lists ids.
  return field === 'puzzles' && 'state' in holder && typeof holder.puzzles?.[0] === 'string';
}
