import { toLines } from '@mergerace/shared/merge/lines';
import { chunksOf, merge } from '@mergerace/shared/merge/merge';
import { applyPick } from '@mergerace/shared/merge/resolution';
import { describe, expect, test } from 'vitest';
import { findFaults } from './faults.ts';

/** The file has `«base¦local¦remote»` wherever the versions differ. Each chunk gets the same pick or text. */
async function faultsOf(path, file, resolution, author = {}) {
  const [base, local, remote] = [0, 1, 2].map((at) =>
    toLines(file.replace(/«(.*?)»/gs, (_, versions) => versions.split('¦')[at])),
  );
  const regions = merge({ base, local, remote });
  expect(chunksOf(regions)).not.toEqual([]);
  const suggestions = chunksOf(regions).map((chunk) => ({
    lines: resolution.text === undefined ? applyPick(chunk, resolution) : toLines(resolution.text),
    confidence: 0.9,
    strategy: 'any',
    reason: '',
    ...author,
  }));
  return findFaults({ path, regions }, suggestions);
}

const kindsOf = async (...args) => [...new Set((await faultsOf(...args)).map(({ kind }) => kind))];
const BOTH = 'both-local-first';

test.each([
  ['a.json', '{\n«¦"a": 1\n¦"b": 2\n»}'],
  ['a.py', 'x = f(\n«¦1)\n¦2)\n»'],
  ['a.js', 'class A {\n«¦constructor(a) {}\n¦"constructor"(b) {}\n»}'],
])('%s must still parse', async (path, file) => {
  expect(await kindsOf(path, file, BOTH)).toEqual(['syntax']);
});

test('a file that did not parse on a side need not', async () => {
  expect(await kindsOf('a.json', '{\n«¦"a": {{ a }},\n¦"b": 2,\n»"c": 3}', BOTH)).toEqual([]);
});

describe('nothing stands twice', () => {
  const cases = [
    ['a.json', '{\n@"z": 0}', '"X": 1,', '"X": 2,'],
    ['a.yml', 'top:\n@  z: 0', '  X: 1', '  "X": 2'],
    ['a.toml', '[top]\n@z = 0', 'X = 1', 'X = 2'],
    ['a.js', '@run();', "import { X } from 'a';", "import { b as X } from 'b';"],
    ['a.js', 'switch (a) {\n@}', 'case X: b();', 'case X: c();'],
    ['a.js', 'class A {\n@}', 'X() { a(); }', 'X(b) {}'],
    ['a.ts', 'interface A {\n@}', 'X: string;', 'X?: number;'],
    ['a.ts', 'enum A {\n@}', 'X,', 'X = 4,'],
    ['a.py', 'def f(\n@):\n    pass', '    X=1,', '    X: int = 2,'],
    ['a.py', '@run()', 'def X(): return 1', '@cache\ndef X(): return 2'],
    ['a.py', '@run()', 'X = 1', 'X = 2'],
    ['a.py', 'f(\n@)', '  X=1,', '  X=2,'],
    ['A.java', 'class A {\n@}', 'int X = 1;', 'long X = 2;'],
    ['A.java', 'class A { void f() { switch (a) {\n@} } }', 'case X: b();', 'case X: c();'],
    ['a.go', 'package a\n@', 'func X() {}', 'func X(b int) {}'],
    ['a.go', 'package a\nimport (\n@)', '"X"', 'b "X"'],
    ['a.rs', 'struct A {\n@}', 'X: u8,', 'X: u16,'],
    ['a.rs', '@fn main() {}', 'use a::X;', 'use b::{c, X};'],
    ['a.rb', 'class A\n@end', 'def X; 1; end', 'def X(b); 2; end'],
    ['a.php', '<?php\n$a = [\n@];', "'X' => 1,", "'X' => 2,"],
    ['a.c', '@int z;', 'int X(void) { return 1; }', 'int X(int b) { return 2; }'],
  ];
  test.each(cases)('in %s: %j with %j and %j', async (path, frame, local, remote) => {
    const file = (other) =>
      frame.replace('@', () => `«¦${local.replace('X', 'same')}\n¦${remote.replace('X', other)}\n»`);
    expect(await faultsOf(path, file('same'), BOTH)).toEqual([
      { kind: 'duplicate', reason: 'The result has `same` twice.' },
    ]);
    expect(await faultsOf(path, file('other'), BOTH)).toEqual([]);
  });

  test.each([
    ['an overload', 'A.java', 'class A {\n«¦void f(int a) {}\n¦void f(long a) {}\n»}'],
    ['a method of another type', 'a.go', 'package a\n«¦func (a A) f() {}\n¦func (b B) f() {}\n»'],
    ['a variable that is set again', 'a.py', 'def f(a):\n«¦    a = a + 1\n¦    a = abs(a)\n»    return a'],
    ['what a side had twice', 'a.py', 'X = 1\nX = 2\n«¦a()\n¦b()\n»'],
  ])('but %s may', async (_, path, file) => expect(await kindsOf(path, file, BOTH)).toEqual([]));

  test('nor an item of a list, nor a line that a side moved', async () => {
    expect(await kindsOf('a.md', '# A\n«¦- One\n- Two\n¦- Three\n- One\n»', BOTH)).toEqual(['duplicate']);
    const moved = '«rm old¦say a¦say b\nrm old»\ncd a\ncd b\n«¦rm old\n¦»';
    expect(await kindsOf('a.sh', moved, BOTH)).toEqual(['duplicate']);
  });
});

test.each([
  ['a.js', "«import a from 'a';\n¦¦import a from 'b';\n»one();\ntwo();\n«¦¦a();\n»"],
  ['a.py', 'def g(a): pass\ndef f():\n«    a = 1\n¦¦    a = 2\n»    one()\n    two()\n«¦¦    g(a)\n»'],
  [
    'a.py',
    'class A:\n«    def a(self): 1\n¦¦    def a(self): 2\n»    def b(self):\n        one()\n«¦¦        self.a()\n»',
  ],
  ['a.go', 'package p\n«const a = 1\n¦¦const a = 2\n»func f() {\none()\n«¦¦g(a)\n»}'],
  ['a.rs', '«fn a() { 1 }\n¦¦fn a() { 2 }\n»fn f() {\none();\n«¦¦a();\n»}'],
])('%s may not use a name that the merge removed', async (path, file) => {
  expect(await kindsOf(path, file, 'local')).toContain('undeclared');
  expect(await kindsOf(path, file, 'remote')).toEqual([]);
});

describe("a side's work is not lost", () => {
  test.each([
    ['a new line', 'a.txt', '«¦one¦two»', 'one'],
    ['an edit of deleted code', 'a.go', 'package a\n«var a = 1\n¦¦var a = 2\n»', ''],
    ['an operator', 'a.rb', '«a < 1¦a <= 1¦a < 2»', 'a < 2'],
    ['a space in a string', 'a.js', '«f("a:")¦f("a: ")¦g("a:")»', 'g("a:")'],
    ['a swap', 'a.js', '«f(x, y)¦f(y, x)¦f(x, y, z)»', 'f(x, y, z)'],
    ['a rollback', 'a.txt', '«lib 2.0¦lib 1.9¦lib 2.1»', 'lib 2.1'],
    [
      'a version of another thing',
      'a.txt',
      '«s3 1.0\nec2 1.0¦s3 1.1\nec2 1.0¦s3 1.0\nec2 1.2»',
      's3 1.0\nec2 1.2',
    ],
    ['an address', 'a.txt', '«at 10.1.1.1¦at 10.1.1.2¦at 10.1.1.3»', 'at 10.1.1.3'],
    ['the rest of a line with a version', 'a.txt', '«lib 1.0¦lib 1.1 static¦lib 1.2»', 'lib 1.2'],
  ])('such as %s', async (_, path, file, text) =>
    expect(await kindsOf(path, file, { text })).toEqual(['lost']),
  );

  test.each([
    ['it is merged word by word', '«f(a, b)¦f(x, b)¦f(a, y)»', 'f(x, y)'],
    ['a later version overtook it', '«use("v1.0")¦use("v1.1")¦use("v1.2")»', 'use("v1.2")'],
    ['it has the new name', '«f(old)¦f(fresh)¦f(old)\ng(old)»', 'f(fresh)\ng(fresh)'],
    ['it stands elsewhere', '«a()¦b()¦a()\nc(1)»\none()\ntwo()\n«¦c(1)\n¦»', 'b()'],
  ])('if %s', async (_, file, text) => expect(await kindsOf('a.js', file, { text })).toEqual([]));

  test('if it only moved a line that the other side edited', async () => {
    const file = (moved) => `«a(1)\n¦¦a(2)\n»one()\ntwo()\n«¦${moved}\nb()\n¦b()\n»`;
    expect(await kindsOf('a.js', file('a(1)'), 'remote')).toEqual([]);
    expect(await kindsOf('a.js', file('a(3)'), 'remote')).toEqual(['lost']);
  });

  test('unless an agent names it, or had to choose', async () => {
    const agent = (reason) => ({ strategy: 'agent', reason });
    const added = '«¦audit()\n¦retry()\n»end()';
    expect(await kindsOf('a.js', added, 'local', agent('Both are kept.'))).toEqual(['lost']);
    expect(await kindsOf('a.js', added, 'local', agent('audit does the retry itself.'))).toEqual([]);
    expect(await kindsOf('a.js', '«wait(1)¦wait(2)¦wait(3)»', 'local', agent('Shorter.'))).toEqual([]);
  });
});

test.each([
  [
    'a dedent',
    'a.py',
    'for a in b:\n«    f(a)\n    g(b, c)¦    f(-a)\n    g(b, c)¦    f(a)\ng(b, c)»',
    'local',
    { text: '    f(-a)\ng(b, c)' },
  ],
  [
    'the dedent of an edited line',
    'a.py',
    'for a in b:\n    f(a)\n«    g(b, c)¦    g(b, c, d)¦g(b, c)»',
    'local',
    { text: 'g(b, c, d)' },
  ],
  [
    'the end of a function',
    'a.py',
    'def f():\n    a()\n«¦    b()\n¦def g():\n    c()\n»',
    'both-remote-first',
    BOTH,
  ],
  ['a nested key', 'a.yml', 'a:\n  b: 1\n«¦  c: 2\n¦d:\n  e: 3\n»', 'both-remote-first', BOTH],
  ['a decorator', 'a.py', '«¦@guard\n¦def g(): pass\n»def f(): pass', BOTH, 'both-remote-first'],
  [
    'an annotation',
    'A.java',
    'class A {\n«¦@Guard\n¦void g() {}\n»void f() {}\n}',
    BOTH,
    'both-remote-first',
  ],
  ['an attribute', 'a.rs', '«¦#[test]\n¦fn g() {}\n»fn f() {}', BOTH, 'both-remote-first'],
])('%s keeps its meaning', async (_, path, file, wrong, right) => {
  expect(await kindsOf(path, file, wrong)).toEqual(['misplaced']);
  expect(await kindsOf(path, file, right)).toEqual([]);
});

/** Each case has `‹wrong|harmless›` at the place that makes the difference. */
function testPairs(kind, cases) {
  test.each(cases)('in %s: %j', async (path, file) => {
    const variant = (which) => file.replace(/‹(.*?)\|(.*?)›/gs, which);
    expect(await kindsOf(path, variant('$1'), BOTH)).toEqual([kind]);
    expect(await kindsOf(path, variant('$2'), BOTH)).toEqual([]);
  });
}

describe('a new use must meet what the other side now demands', () => {
  const file = (top, use) => `${top}\n\n«¦${use}\n¦/* later */\n»`;
  const hashed = (top, use) => file(top, use).replace('/* later */', '# later');
  testPairs('outdated', [
    ['a.ts', file('interface Box {\n«¦¦depth‹|?›: number;\n»wide: number;\n}', 'let b: Box = { wide: 1 };')],
    ['a.js', file('function pad(«s¦s¦s, n‹| = 2›») {}', 'pad(title);')],
    ['a.js', file('const load = «¦¦‹async |/* soon */ ›»() => 1;', 'show(load());')],
    ['a.py', hashed('class Box:\n«¦¦    depth: int‹| = 0›\n»    pass', 'unit = Box()')],
    ['a.py', hashed('«¦¦‹@contextmanager|# Opens it.›\n»def door():\n    pass', 'door()')],
    ['a.py', hashed('class Box:\n    def __init__(«self¦self¦self, n‹|=1›»):\n        pass', 'Box()')],
    ['a.rb', hashed('def pad(«s¦s¦s, n‹| = 2›»)\nend', 'pad(title)')],
    ['a.go', file('package a\nfunc pad(«s string¦s string¦‹s []byte|t string›») {}', 'var x = pad("")')],
    [
      'a.c',
      file('int pad(«int a, int b¦int a, int b¦‹int b, int a|int a, int c›») {}', 'int x = pad(1, 2);'),
    ],
    ['a.rs', file('struct Box {\n«¦¦depth: u8,\n»wide: u8,\n}', 'fn f(b: Box) { ‹Box { wide: 1 }|b›; }')],
    ['A.java', `${file('class A {\n«¦¦final int n‹| = 1›;\n»int m;', 'A(int k) {}')}}`],
    [
      'a.php',
      file(
        '<?php\nabstract class A {\n«¦¦‹abstract function f();|function f() {}›\n»}',
        'class B extends A {}',
      ),
    ],
  ]);
});

describe("a trait that one side derives must suit the other's new members", () => {
  const derive = (trait) => `#[derive(«Clone¦Clone, ${trait}¦Clone»)]\n/// A place.\n`;
  const notes = '\n\n«¦// ours\n¦// theirs\n»';
  testPairs('outdated', [
    ['a.rs', `${derive('Copy')}struct P {\nx: u8,\n«¦¦name: ‹String|u64›,\n»}${notes}`],
    ['a.rs', `${derive('Eq')}struct P(\nId,\n«¦¦‹f32|Id›,\n»);${notes}`],
    ['a.rs', `mod m {\n${derive('Hash')}enum P {\nHere,\n«¦¦There‹(Map<u8>)|›,\n»}\n}${notes}`],
    ['a.rs', `${derive('Copy')}‹|struct Q;\n›struct P {\nx: u8,\nid: «u8¦u8¦String»,\n}${notes}`],
  ]);
});

describe('a name may not stand twice in two spellings', () => {
  testPairs('duplicate', [
    ['a.go', 'package a\nimport (\n«¦"text/template"\n¦‹|web ›"html/template"\n»)'],
    ['a.go', 'package a\nimport (\n«¦"log"\n¦"example.com/‹log|trace›/v2"\n»)'],
    ['a.go', 'package a\ntype T struct {\n«¦a, Len int\n¦b int\n»}\n«¦¦func (t ‹T|U›) Len() {}\n»'],
    ['a.rb', 'run(\n«¦  :depth => 1,\n¦  ‹depth|width›: 2,\n»)'],
    ['a.rb', 'class A\n«¦attr_accessor :a, :depth\n¦def ‹depth|width›; end\n»end'],
    ['a.php', '<?php\nclass A {\n«¦public $id;\n¦function __construct(‹public |›int $id) {}\n»}'],
    ['a.php', '<?php\n«¦function toUrl() {}\n¦function ‹toURL|toURI›() {}\n»'],
  ]);
});

describe('an import that must be used keeps a use', () => {
  const uses = 'var a = «os.Args¦1¦os.Args»\n\nvar b = «os.Stdin¦os.Stdin¦‹2|os.Stderr›»';
  testPairs('unused', [['a.go', `package a\nimport "os"\n${uses}\n\n«¦var c int\n¦var d int\n»`]]);
});

describe('two new names may not take the same free number', () => {
  testPairs('duplicate', [
    ['a.c', 'enum {\nRED = 1,\n«¦GREEN = 2,\n¦BLUE = ‹1 << 1|1 << 2›,\n»};'],
    ['a.ts', 'enum Op {\nGet = 1,\n«¦Put = 2,\n¦Drop = ‹2|3›,\n»}'],
    ['a.py', 'class Exit:\n    OK = 0\n«¦    BUSY = 7\n¦    GONE = ‹7|8›\n»'],
    ['a.go', 'package a\nconst (\nA = 1\n«¦B = 2\n¦C = ‹0x2|0x3›\n»)'],
    ['A.java', 'class A {\nint A = 1;\nint B = ‹2|1›;\n«¦int C = 3;\n¦int D = 3;\n»}'],
    ['a.yml', 'ports:\n  web: 8000\n«¦  mail: 8001\n¦  chat: ‹8001|8002›\n»'],
  ]);
});

describe('a line that acts on the imports stays above them', () => {
  testPairs('misplaced', [
    ['a.c', '«¦#include <assert.h>\n¦‹#define NDEBUG|#include <math.h>›\n»#include <time.h>'],
    ['a.c', '«¦#include <math.h>\n¦#include "‹config|shapes›.h"\n»#include <time.h>'],
    ['a.py', '«¦import shop\n¦‹sys.path.append("lib")|import cart›\n»import tax'],
  ]);
});
