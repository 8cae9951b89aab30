// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the strings are source code
// Whole files through the strategies alone, with no check of the result behind them.
import { assemble } from '@mergerace/shared/merge/merge';
import { suggestFile } from '@mergerace/shared/resolver/file';
import { parserFor } from '@mergerace/syntax/parser';
import { describe, expect, test } from 'vitest';

/** In `text`, each ‹base¦local¦remote› or ‹base¦local¦remote¦merged› is a place where the versions differ. */
const version = (text, index) => `${text.replace(/‹(.*?)›/gs, (_, all) => all.split('¦')[index])}\n`;

async function resolve(path, text, swapped = false) {
  const [base, local, remote] = (swapped ? [0, 2, 1] : [0, 1, 2]).map((index) => version(text, index));
  const { regions, suggestions, write } = suggestFile({
    path,
    parse: await parserFor(path),
    base,
    local,
    remote,
  });
  expect(suggestions).not.toEqual([]);
  return {
    content: write(assemble(regions, (_, index) => suggestions[index].lines)),
    guess: suggestions.some(({ guess }) => guess),
  };
}

describe('merged with evidence', () => {
  test.each([
    [
      'imports',
      'a.ts',
      "import { a } from 'a';\n‹¦import { c } from 'c';\n¦import { b } from 'b';\n¦import { b } from 'b';\nimport { c } from 'c';\n›\nrun();",
    ],
    ['imports', 'a.go', 'package a\n\nimport (\n\t"fmt"\n‹¦\t"os"\n¦\t"io"\n¦\t"io"\n\t"os"\n›)'],
    [
      'imports',
      'a.php',
      '<?php\nuse App\\Cart;\n‹¦use App\\User;\n¦use App\\Tax;\n¦use App\\Tax;\nuse App\\User;\n›',
    ],
    [
      'includes',
      'a.c',
      '#include <errno.h>\n‹¦#include <time.h>\n¦#include <math.h>\n¦#include <math.h>\n#include <time.h>\n›',
    ],
    ['imported names', 'a.py', 'from os import ‹path¦path, sep¦getcwd, path¦getcwd, path, sep›'],
    ['imported names', 'a.rs', 'use std::{‹fs, io¦fs, io, net¦env, fs, io¦env, fs, io, net›};'],
    [
      'methods',
      'a.rb',
      'class Cart\n  def size\n    1\n  end\n‹¦\n  def add\n    2\n  end\n¦\n  def drop\n    3\n  end\n¦\n  def add\n    2\n  end\n\n  def drop\n    3\n  end\n›end',
    ],
    [
      'tests that begin alike',
      'A.java',
      'class A {\n  @Test\n‹¦  void b() {}\n\n  @Test\n¦  void c() {}\n\n  @Test\n¦  void b() {}\n\n  @Test\n  void c() {}\n\n  @Test\n›  void a() {}\n}',
    ],
    [
      'the first keys of an object',
      'a.js',
      'export default {\n‹¦  port: 80\n¦  host: "h"\n¦  port: 80,\n  host: "h"\n›};',
    ],
    [
      'the first keys of an object',
      'a.json',
      '{\n‹¦  "on": [\n    1\n  ]\n¦  "off": 2\n¦  "on": [\n    1\n  ],\n  "off": 2\n›}',
    ],
    ['keys after leading commas', 'a.js', 'f({ a: 1\n‹¦  , b: 2\n¦  , c: 3\n¦  , b: 2\n  , c: 3\n›});'],
    ['a key and a table', 'a.toml', '[a]\nx = 1\n‹¦\n[b]\nz = 3\n¦y = 2\n¦y = 2\n\n[b]\nz = 3\n›[c]'],
    [
      'nested keys',
      'a.yml',
      'jobs:\n  lint: 1\n‹¦  test:\n    os: a\n¦  ship:\n    os: a\n¦  test:\n    os: a\n  ship:\n    os: a\n›',
    ],
    ['keys that no parser reads', 'a.ini', 'b = 1\n‹¦d = 2\n¦c = 3\n¦c = 3\nd = 2\n›'],
    ['a key that both added, in two places', 'a.yml', '‹¦t: 1\n¦¦t: 1\n›a: 1\nb: 2\n‹¦c: 3\n¦t: 1\n¦c: 3\n›'],
    [
      'a decorator',
      'a.py',
      'import a\n‹¦@cached\n¦def peek(): pass\n¦def peek(): pass\n@cached\n›def load(): pass',
    ],
    [
      'an attribute',
      'a.rs',
      'use a;\n‹¦#[cfg(test)]\n¦fn peek() {}\n¦fn peek() {}\n#[cfg(test)]\n›fn load() {}',
    ],
    [
      'an annotation',
      'A.java',
      'class A {\n‹¦  @Admin\n¦  void peek() {}\n¦  void peek() {}\n  @Admin\n›  void load() {}\n}',
    ],
    [
      'a function beside a deleted one',
      'a.go',
      'package a\n‹func old() {}\n¦¦func old() {}\nfunc fresh() {}\n¦func fresh() {}\n›',
    ],
    [
      'a moved function',
      'a.js',
      '‹function fee(n) {\n  return n * 2;\n}\n¦¦function fee(n) {\n  return n * 3;\n}\n¦›a();\nb();\nc();\nd();‹¦\nfunction fee(n) {\n  return n * 2;\n}¦¦\nfunction fee(n) {\n  return n * 3;\n}›',
    ],
    [
      'a function moved into a class',
      'a.rb',
      '‹def fee\n  2\nend\n¦¦def fee\n  3\nend\n¦›class A\n  B = 1\n  C = 2\n  D = 3\n‹¦  def fee\n    2\n  end\n¦¦  def fee\n    3\n  end\n›end',
    ],
    ['an edit that both made', 'a.py', 'run(‹old¦new¦new¦new›, 1‹¦, fast=True¦¦, fast=True›)'],
    [
      'an edit that both made',
      'a.md',
      '‹teh¦The¦teh¦The› best ‹thing¦way¦way¦way› to ‹merge¦join¦merge¦join›',
    ],
    ['a nested item', 'a.md', '- ‹tea¦green tea¦tea¦green tea›\n‹¦¦  ¦  ›- milk'],
    ['a dedent', 'a.py', 'for row in rows:\n    add(‹row¦row, 1¦row¦row, 1›)\n‹    ¦    ¦¦›flush()'],
    ['new quotes', 'a.py', `open(‹'a'¦"a"¦'a', 'w'¦"a", "w"›)`],
    [
      'a rename inside a template',
      'a.js',
      'let ‹n¦count¦n¦count› = 1;\n\nlog(‹n¦count¦n, `${n} n`¦count, `${count} n`›);',
    ],
    [
      'an entry that both sides wrote',
      'NEWS.md',
      '# Next\n\n‹¦* Faster\n* Dark mode\n¦* Undo\n* Faster\n¦* Faster\n* Dark mode\n* Undo\n›\n# 1.0',
    ],
  ])('%s in %s', async (_, path, text) => {
    expect(await resolve(path, text)).toEqual({ content: version(text, 3), guess: false });
    expect((await resolve(path, text, true)).guess).toBe(false);
  });
});

describe('only ever a guess', () => {
  test.each([
    ['two statements', 'a.js', 'function f() {\n‹¦  open();\n¦  lock();\n›}'],
    ['two statements', 'a.kt', 'fun f() {\n‹¦  open()\n¦  lock()\n›}'],
    ['two arguments', 'a.py', 'f(\n    1,\n‹¦    a,\n¦    b,\n›)'],
    ['swapped arguments', 'a.go', 'package a\nvar x = ‹sub(p, q)¦sub(q, p, 1)¦-sub(p, q, 1)›'],
    ['two decorators', 'a.py', '‹¦@cached\n¦@guarded\n›def f(): pass'],
    ['two enum values', 'a.rs', 'enum E {\n    A,\n‹¦    B,\n¦    C,\n›}'],
    ['two enum values', 'a.py', 'class E(Enum):\n    A = 1\n‹¦    B = 2\n¦    C = 2\n›'],
    ['two constants of a group', 'a.go', 'package a\nconst (\n\tA = iota\n‹¦\tB\n¦\tC\n›)'],
    ['two items of an array', 'A.java', 'class A {\n  int[] a = {\n    1,\n‹¦    5,\n¦    6,\n›  };\n}'],
    [
      'two routes',
      'a.py',
      '‹¦@app.get("/<id>")\ndef one(id): pass\n¦@app.get("/me")\ndef me(): pass\n›run()',
    ],
    ['two conditions', 'package.json', '{\n‹¦"default": "./a.js",\n¦"import": "./a.mjs",\n›"z": 1\n}'],
    ['a module beside one with macros', 'a.rs', '‹¦mod user;\n¦#[macro_use]\nmod macros;\n›fn main() {}'],
    ['two fields of a struct', 'a.c', 'struct s {\n  int a;\n‹¦  int b;\n¦  int c;\n›};'],
    [
      'a method after a change of access',
      'a.rb',
      'class A\n  def a; end\n‹¦  private\n  def b; end\n¦  def c; end\n›end',
    ],
    ['one key with two values', 'a.toml', '‹¦ttl = 1\n¦›a = 1\nb = 2\n‹¦c = 3\n¦ttl = 2\n›'],
    [
      'one method with two bodies',
      'a.php',
      '<?php\nclass A {\n‹¦  function f() { return 1; }\n¦  function f() { exit; }\n›}',
    ],
    ['two new names for one key', 'a.yml', 'a: 1\n‹host¦server¦address›: x'],
    [
      'an edit of deleted code',
      'a.ts',
      'let a;\n‹function f() { return 1; }\n¦¦function f() { return 2; }\n›',
    ],
    [
      'a deletion of what is used again',
      'a.py',
      '‹def pad(): pass\n¦¦def pad(): pass\n›def ‹a¦a¦b›(): pass\n\n\nx = 1‹¦¦\npad()›',
    ],
    [
      'a guard for a deleted function',
      'a.py',
      'x = 1\n‹def old(): pass\n¦¦@guarded\ndef old(): pass\n›def other(): pass',
    ],
    ['a space in a string', 'a.rb', 'puts ‹"a,b"¦"a, b"¦"a,b".upcase›'],
    ['a space in a template', 'a.ts', 'f(‹`${a}${b}`¦`${a} ${b}`¦`${a}${b}`, 1›);'],
    ['a space in a text of several lines', 'a.py', 'x = """\n‹a,b¦a, b¦a,c›\n"""'],
    ['a space in a selector', 'a.css', '‹a :hover¦a:hover¦a :hover, b› { top: 0 }'],
    ['a line end after return', 'a.js', 'function f() {\n  ‹return\n  a¦return a¦return\n  b›\n}'],
    ['the comma of a tuple', 'a.py', 'x = ‹(a)¦(a,)¦(b)›'],
    ['quotes that expand', 'a.php', `<?php\necho ‹'$a'¦"$a"¦'$a.'›;`],
    ['quotes that expand', 'a.bash', `rm ‹'$a'¦"$a"¦-f '$a'›`],
    ['a rename onto a name in use', 'a.js', 'const ‹k¦key¦k› = 1;\n‹¦¦const key = 2;\n›f(‹k¦key¦k, key›);'],
    [
      'a swap of functions that is no rename',
      'a.js',
      '‹min(a);\nmin(b);¦max(a);\nmax(b);¦min(a);\nmin(b);\nmin(c);›',
    ],
    [
      'a statement that a side moved',
      'a.go',
      'package a\nfunc f() {\n‹\tsend()\n¦\tsign()\n¦\tsign()\n\twait()\n\tsend()\n›\tcheck()\n‹¦\tsend()\n¦›}',
    ],
    [
      'a line that the other side has in another function',
      'a.js',
      'function f() {\n‹¦  log();\n¦  guard();\n›}\nfunction g() {\n‹¦  guard();\n¦›}',
    ],
    ['neighbours that share a variable', 'a.js', '‹¦¦if (ids.length) stop();\n›ids.‹push¦add¦push›(id);'],
    ['addresses', 'a.toml', 'dns = "‹1.1.1.1¦8.8.8.8¦9.9.9.9›"'],
    ['decimals', 'a.yml', 'ratio: "‹0.5¦0.6¦0.7›"'],
    ['a rollback', 'package.json', '{\n  "left": "‹4.1.0¦4.0.3¦4.2.0›"\n}'],
    ['versions of two things', 'a.yml', 'image: ‹mysql:8.0.1¦mysql:8.0.2¦mariadb:11.1.0›'],
    ['a version with another edit', 'a.rb', "gem 'a', '‹1.0.0'¦1.2.0'¦1.1.0', require: false›"],
    [
      'an entry for a release that has shipped',
      'CHANGES.rst',
      '2.0 (‹unreleased¦2020-01-01¦unreleased›)\n---\n\n- A\n‹¦- B\n¦- C\n›',
    ],
    [
      'an entry right under a heading that became a release',
      'CHANGES.md',
      '‹# Next¦# 2.0¦# Next\n- B›\n- A\n\n# 1.0',
    ],
    ['a release that later ones lack', 'NEWS.md', '‹¦# 2.1\n- C\n# 2.0\n- B\n¦# 1.1\n- A\n›# 1.0'],
    ['addresses that share a part', 'hosts', '‹10.0.0.1¦10.0.1.1¦10.0.1.2› db'],
    ['one word added in two places', 'a.js', 'f(‹a, b¦-a, b¦a, -b, c›);'],
    ['two releases of one number', 'CHANGES.md', '‹¦# 1.1\n- A\n¦# 1.1\n- B\n›# 1.0'],
  ])('%s in %s', async (_, path, text) => {
    for (const swapped of [false, true])
      expect(await resolve(path, text, swapped)).toMatchObject({ guess: true });
  });
});
