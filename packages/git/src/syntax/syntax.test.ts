import { toLines } from '@mergerace/shared/merge/lines';
import { expect, test } from 'vitest';
import { newSyntaxError } from './syntax.ts';

const check = (path, local, merged, remote = local) =>
  newSyntaxError(
    path,
    [{ kind: 'chunk', base: [], local: toLines(local), remote: toLines(remote) }],
    toLines(merged),
  );

test.each([
  ['a.js', 'import a from "a";\nawait <b>{a}</b>;', 'const a = 1;\nconst a = 2;'],
  ['a.cjs', 'with (a) return;', 'f(;'],
  ['a.ts', 'class A { constructor(@Inject() private b: B) {} }\nconst c = <T>d;', 'let a: = 1;'],
  ['a.d.ts', 'export const a: number;', 'export const a: ;'],
  ['A.TSX', 'const a = <b c={d as E} />;', 'const a = <b>;'],
  ['a.json', '{"a": 1}', '{"a": 1 "b": 2}'],
  ['a.yml', 'a: !Ref b\n---\nc: 1', 'a: 1\na: 2'],
  ['a.toml', 'a = 1', 'a = 1\na = 2'],
  ['a.py', 'def a(b: int):\n    return f"{b}"', 'def a(:\n    pass'],
  ['a.go', 'package a\nfunc b() {}', 'package a\nfunc b() {'],
  ['a.rs', 'fn a() -> u8 { 1 }', 'fn a( { 1 }'],
  ['A.java', 'class A { int b; }', 'class A { int b }'],
  ['a.css', 'a { color: red }', 'a { color: red } }'],
])('%s is checked', async (path, good, bad) => {
  expect(await check(path, good, good)).toBeUndefined();
  expect(await check(path, good, bad)).toMatch(/\w/);
});

test('a file of which a side does not parse, or in an unknown language, is not held to it', async () => {
  expect(await check('a.json', '{}', '{', '// comment\n{}')).toBeUndefined();
  expect(await check('a.txt', '{}', '{')).toBeUndefined();
});

test('the code is not run', async () => {
  await check('a.js', '', 'globalThis.wasRun = true');
  expect(globalThis.wasRun).toBeUndefined();
});
