import type { CPython, PyObject } from './cpython.ts';

/** Whether a Python value is what a check's `expect` describes. No `__eq__` is asked, so no object can claim it. */
export function matches(python: CPython, value: PyObject, expected: unknown): boolean {
  const { None, True, False } = python.builtins;
  if (expected === null) return value === None;
  if (typeof expected === 'boolean') return value === (expected ? True : False);
  if (typeof expected === 'string') return python.is(value, 'str') && python.text(value) === expected;
  if (typeof expected === 'number')
    return python.is(value, 'int', 'float') && !python.is(value, 'bool') && python.number(value) === expected;

  if (Array.isArray(expected)) {
    const isSet = python.is(value, 'set', 'frozenset');
    if (!isSet && !python.is(value, 'list', 'tuple')) return false;
    const items = python.items(value);
    if (items.length !== expected.length) return false;
    return isSet
      ? items.every((item) => expected.some((wanted) => matches(python, item, wanted)))
      : items.every((item, index) => matches(python, item, expected[index]));
  }

  if (!python.is(value, 'dict')) return false;
  const wanted = new Map(Object.entries(expected as object));
  const entries = python.entries(value) as [PyObject, PyObject][];
  return (
    entries.length === wanted.size &&
    entries.every(([key, item]) => {
      // The keys of `expect` are all text, even where the author wrote a number.
      const name = python.is(key, 'str') ? python.text(key) : python.repr(key);
      return wanted.has(name) && matches(python, item, wanted.get(name)) && wanted.delete(name);
    })
  );
}

/** A check's `expect`, as Python would print it. */
export function toPython(value: unknown): string {
  if (value === null || value === undefined) return 'None';
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  if (typeof value === 'string') return quoted(value);
  if (typeof value !== 'object') return String(value);
  if (Array.isArray(value)) return `[${value.map(toPython).join(', ')}]`;
  const entries = Object.entries(value).map(([key, item]) => `${quoted(key)}: ${toPython(item)}`);
  return `{${entries.join(', ')}}`;
}

function quoted(text: string): string {
  const escaped = JSON.stringify(text).slice(1, -1).replaceAll('\\"', '"');
  return text.includes("'") && !text.includes('"') ? `"${escaped}"` : `'${escaped.replaceAll("'", "\\'")}'`;
}
