import { childAt, descendants } from '@mergerace/shared/languages/tree';
import { expect, test } from 'vitest';
import { parserFor } from './parser.ts';

const parse = async (path, text) => (await parserFor(path))(text);

test.each([
  ['a.jsx', 'import a from "a";\nawait <b>{a}</b>;', 'f(;'],
  ['a.ts', 'class A { constructor(@Inject() private b: B) {} }\nconst c = <T>d;', 'let a: = 1;'],
  ['A.TSX', 'const a = <b c={d as E} />;', 'const a = <b>;'],
  ['a.json', '{"a": 1}', '{"a": 1 "b": 2}'],
  ['a.yml', 'a: !Ref b\n---\nc: 1', 'a: [1'],
  ['a.toml', 'a = 1', 'a = = 1'],
  ['a.py', 'def a(b: int):\n    return f"{b}"', 'def a(:\n    pass'],
  ['a.go', 'package a\nfunc b() {}', 'func b() {'],
  ['a.rs', 'fn a() -> u8 { 1 }', 'fn a( { 1 }'],
  ['A.java', 'class A { int b; }', 'class A { int b }'],
  ['a.rb', 'def a(b) = b + 1', 'def a(b'],
  ['a.php', '<?php function a() { return 1; }', '<?php function a( {'],
  ['a.c', 'int a(void) { return 1; }', 'int a(void) { return 1 }'],
  ['a.css', 'a { color: red }', 'a { color: red } }'],
])('%s is parsed', async (path, good, bad) => {
  expect((await parse(path, `${good}\n`)).errorLine).toBeUndefined();
  expect((await parse(path, `${bad}\n`)).errorLine).toBe(1);
});

test('a language without a grammar has no parser', async () => {
  expect(await parserFor('notes.md')).toBeUndefined();
});

test('nodes have fields, and offsets count as strings do', async () => {
  const { root } = await parse('a.py', '# 🙂é\ndef größe(): pass\n');
  expect(childAt(root.children[1], 'name')).toMatchObject({ type: 'identifier', from: 10, text: 'größe' });
});

test('a huge text is refused, and a deep one is cut off', async () => {
  expect(await parse('a.json', `"${'a'.repeat(2_000_000)}"`)).toBeUndefined();
  const { root } = await parse('a.json', '['.repeat(20_000) + ']'.repeat(20_000));
  expect(descendants(root)).toHaveLength(599);
});
