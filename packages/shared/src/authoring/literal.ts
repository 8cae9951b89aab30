// An expected value, written as Python or JavaScript writes it. Nothing in it is run.

const TOKEN = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[\w$.+-]+|\S/gsu;
const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
const ESCAPE = /\\(u\{[\da-fA-F]{1,5}\}|u[\da-fA-F]{4}|U000[\da-fA-F]{5}|x[\da-fA-F]{2}|.)/gs;
const ESCAPED: Record<string, string> = { n: '\n', r: '\r', t: '\t', b: '\b', f: '\f', v: '\v', 0: '\0' };
const WORDS = new Map<string, boolean | null>([
  ['true', true],
  ['True', true],
  ['false', false],
  ['False', false],
  ['null', null],
  ['None', null],
]);
const CLOSERS: Record<string, string> = { '[': ']', '(': ')', '{': '}' };
const MAX_DEPTH = 20;

class NoLiteral extends Error {}

/** Undefined if the text is no literal. A tuple or a set is read as a list. */
export function readLiteral(text: string): unknown {
  const tokens = (text.match(TOKEN) ?? []).reverse();
  try {
    const value = take(tokens, 0);
    return tokens.length ? undefined : value;
  } catch (error) {
    if (error instanceof NoLiteral) return undefined;
    throw error;
  }
}

/** `tokens` has the next one last. */
function take(tokens: string[], depth: number): unknown {
  const token = tokens.pop() ?? '';
  if (/^["']./s.test(token)) return token.slice(1, -1).replace(ESCAPE, unescaped);
  if (NUMBER.test(token)) return Number(token);
  if (WORDS.has(token)) return WORDS.get(token);
  if (!Object.hasOwn(CLOSERS, token) || depth > MAX_DEPTH) throw new NoLiteral();

  const skips = (wanted?: string): boolean => tokens.at(-1) === wanted && tokens.pop() !== undefined;
  const isMapping = token === '{' && (tokens.at(-1) === '}' || tokens.at(-2) === ':');
  const items: unknown[] = [];
  let hasComma = false;
  while (!skips(CLOSERS[token])) {
    if (items.length && !hasComma) throw new NoLiteral();
    if (isMapping) {
      const key = /^[\w$.-]+$/.test(tokens.at(-1) ?? '') ? tokens.pop() : take(tokens, depth + 1);
      if (typeof key !== 'string' || !skips(':')) throw new NoLiteral();
      items.push([key, take(tokens, depth + 1)]);
    } else items.push(take(tokens, depth + 1));
    hasComma = skips(',');
  }
  if (isMapping) return Object.fromEntries(items as [string, unknown][]);
  return token === '(' && items.length === 1 && !hasComma ? items[0] : items;
}

/** As in Python, a backslash that starts no escape stays. */
function unescaped(whole: string, code: string): string {
  if (code.length > 1) return String.fromCodePoint(Number.parseInt(code.replace(/[uUx{}]/g, ''), 16));
  return ESCAPED[code] ?? (/["'\\]/.test(code) ? code : whole);
}

export function writeLiteral(value: unknown, inPython: boolean): string {
  const write = (inner: unknown): string => writeLiteral(inner, inPython);
  if (Array.isArray(value)) return `[${value.map(write).join(', ')}]`;
  if (value && typeof value === 'object') {
    const pairs = Object.entries(value).map(([key, inner]) => `${write(key)}: ${write(inner)}`);
    return `{${pairs.join(', ')}}`;
  }
  if (inPython && value === null) return 'None';
  if (inPython && typeof value === 'boolean') return value ? 'True' : 'False';
  return typeof value === 'string' ? JSON.stringify(value) : String(value);
}
