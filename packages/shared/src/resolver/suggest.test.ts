import { expect, test } from 'vitest';
import { suggest } from './suggest.ts';

test.each([
  ['identical', ['a'], ['b'], ['b'], ['b']],
  ['one-side-unchanged', ['a'], ['a'], ['b'], ['b']],
  ['whitespace-only', ['a'], ['  a'], ['b'], ['b']],
  ['keep-deletion', ['a'], ['b'], [], []],
  ['word-merge', ['f(a, b)'], ['f(x, b)'], ['f(a, y)'], ['f(x, y)']],
  ['declared-first', [], ['f(n);'], ['const n = 1;'], ['const n = 1;', 'f(n);']],
])('%s', (strategy, base, local, remote, lines) => {
  const regions = [{ kind: 'chunk', base, local, remote }];
  expect(suggest({ path: 'a.js', regions }, 0)).toMatchObject({ strategy, lines });
});
