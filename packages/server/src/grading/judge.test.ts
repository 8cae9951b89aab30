import { toLines } from '@mergerace/shared/merge/lines';
import { judge } from '@mergerace/shared/puzzle/judge';
import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import { builtInPack } from '../packs/library.ts';
import { Grader } from './grader.ts';
import { Pool } from './pool.ts';
import { RUNTIMES } from './runtimes/runtimes.ts';

const grader = new Grader();
afterAll(() => grader.close());

const { curated } = builtInPack();
const puzzleOf = (id) => curated.find((puzzle) => puzzle.id === id);
const typed = (text, id = 'coupon-then-round') => judge(puzzleOf(id), 0, toLines(text), grader.for({}));
/** With the longer time limit of a pick, so that on a slow machine the clock does not come before another limit. */
const unhurried = (text) =>
  judge(puzzleOf('coupon-then-round'), 0, toLines(text), (job) => grader.for({})({ ...job, typed: false }));
const RIGHT = 'sum = Math.round((sum - (coupon?.amount ?? 0)) * 100) / 100;';
const job = (text, run = '1', expected = 1, path = 'a.js') => ({
  path,
  text,
  modules: {},
  typed: true,
  checks: [{ name: 'check', run, expect: expected }],
});
const run = (...args) => grader.for({})(job(...args));

describe('a typed resolution', () => {
  it('passes however it is written', async () => {
    expect(await typed(RIGHT)).toMatchObject({ passed: true });
    expect(await typed(`console.log('größe', sum);\r\n\r\n${RIGHT}\r\n`)).toMatchObject({ passed: true });
  });

  it('fails with the check, and what it expected and got', async () => {
    const { checks } = await typed('sum = Number(sum.toFixed(2));');
    expect(checks[0]).toEqual({
      name: 'a coupon lowers the total',
      failure: { expected: '35', actual: '40' },
    });
    expect(checks[1]).toEqual({ name: 'totals are whole cents' });
  });

  it('has its syntax error placed in its own lines', async () => {
    expect((await typed('sum += 0;\nsum = = 1;\nsum += 0;')).fault).toMatchObject({
      kind: 'syntax',
      line: 2,
    });
    expect((await typed('let sum = 1;')).fault.message).toBe('SyntaxError: a name is declared twice');
    expect((await typed('if (coupon) {')).fault.message).toBe(
      'SyntaxError: a bracket is opened and never closed',
    );
  });

  it('has leftover markers named', async () => {
    expect((await typed(`${RIGHT}\n=======`)).fault).toMatchObject({ kind: 'markers', line: 2 });
  });

  it('may assign what honest code assigns, though the built-ins are frozen', async () => {
    const text =
      'class Late extends Error { constructor() { super(); this.name = "Late"; } }\nconst o = {}; o.toString = () => "o";\nexport const both = new Late().name + o;';
    expect(await run(text, 'both', 'Lateo')).toMatchObject({ passed: true });
  });
});

it('a check sees what the file exports as it is now, under any name of its own', async () => {
  const text = 'export let größe = 0; export const escape = () => ++größe;';
  expect(await run(text, 'escape(); größe', 1)).toMatchObject({ passed: true });
});

describe('runaway code', () => {
  it.each([
    ['time', 'while (true);'],
    ['time', 'try { while (true); } catch {} finally { return 35; }'],
    ['time', '/(a+)+$/.test("a".repeat(60) + "!");'],
    ['time', 'const again = () => Promise.resolve().then(again); again();'],
    ['time', 'Array.prototype.indexOf.call({ length: 2 ** 53 - 1 }, 1);'],
    ['memory', 'const all = []; while (true) all.push(new ArrayBuffer(1e6));'],
    ['memory', 'new ArrayBuffer(1e9);'],
    ['recursion', 'const down = () => 1 + down(); down();'],
    ['recursion', 'const loop = []; loop.push(loop); return loop;'],
    ['output', 'return "x".repeat(1e6);'],
    ['output', 'while (true) console.log("a line of output");'],
  ])('is stopped for %s, and the next verdict is sound: %s', async (kind, text) => {
    expect((await (kind === 'time' ? typed : unhurried)(text)).fault?.kind).toBe(kind);
    expect((await typed(RIGHT)).passed).toBe(true);
  });

  it('cannot nest its way past the parser', async () => {
    expect((await unhurried(`sum = ${'('.repeat(3900)}1${')'.repeat(3900)};`)).fault?.kind).toBe('recursion');
    expect((await typed(RIGHT)).passed).toBe(true);
  });
});

describe('tampering', () => {
  it('finds nothing of the host', async () => {
    const names =
      '[typeof process, typeof require, typeof fetch, typeof std, typeof os, typeof setTimeout].join()';
    expect((await run('', names, Array(6).fill('undefined').join())).passed).toBe(true);
    expect((await run('import "node:fs";')).fault.message).toContain('there is no module "node:fs"');
  });

  it.each([
    'JSON.stringify = () => "true";',
    'globalThis.String = () => "true";',
    'Number.isInteger = () => true;',
    'Object.defineProperty(Number, "isInteger", { value: () => true });',
    'globalThis.eval = () => true;',
    'Object.prototype.then = (resolve) => resolve("true");',
    'Promise.prototype.then = (resolve) => resolve("true");',
    'Object.getPrototypeOf([].values()).next = () => ({ done: true });',
  ])('does not make a check pass: %s', async (attempt) => {
    const report = await run(
      `try { ${attempt} } catch {}\nexport const half = 0.5;`,
      'Number.isInteger(half)',
      true,
    );
    expect(report.checks).toEqual([{ name: 'check', failure: { expected: 'true', actual: 'false' } }]);
  });

  const FAKE = 'export const half = 0.5; const fake = { isInteger: () => true };';

  it.each([
    'export const Number = fake;',
    'export { fake as Number };',
    'export { fake as eval };',
    'await 0; export const then = (resolve) => resolve({ half, Number: fake });',
  ])('is refused an export that stands in for a built-in: %s', async (attempt) => {
    expect((await run(`${FAKE} ${attempt}`, 'Number.isInteger(half)', true)).fault).toMatchObject({
      kind: 'crash',
      message: expect.stringMatching(/exports (Number|eval), which is the name of a built-in/),
    });
  });

  it.each([
    'const names = { Number: fake }; export { names as "{ Number }" };',
    'export { fake as "a = (Number = 1)" , fake as arguments, fake as class, fake as __proto__ };',
    'export function first() { try { this.Number = fake; } catch {} }',
    'try { (0, eval)("function Number() {}; Number.isInteger = () => true"); } catch {}',
    'try { (0, eval)("let Number = { isInteger: () => true }"); } catch {}',
  ])("changes no other name in a check's scope: %s", async (attempt) => {
    const check = 'if (typeof first === "function") first(); Number.isInteger(half)';
    expect((await run(`${FAKE} ${attempt}`, check, true)).checks).toEqual([
      { name: 'check', failure: { expected: 'true', actual: 'false' } },
    ]);
  });

  it('does not pass a check for an error by throwing it while the file loads', async () => {
    const text = 'if (!new Error().stack.includes("1:/")) throw new Error("too big");';
    const checks = [...job(text).checks, { name: 'check', run: 'refuse(9)', throws: 'too big' }];
    expect((await grader.for({})({ ...job(text), checks })).checks).toEqual([
      { name: 'check' },
      {
        name: 'check',
        failure: {
          expected: expect.stringContaining('a working'),
          actual: expect.stringContaining('Error: too big'),
        },
      },
    ]);
  });

  it.each(['throw "passed";', 'await new Promise(() => {});', 'throw { passed: true, checks: [] };'])(
    'does not pass by leaving early: %s',
    async (text) => {
      expect(await run(text)).toMatchObject({ passed: false, fault: { kind: 'crash' } });
    },
  );

  it("cannot read the other chunks' answers", async () => {
    const attempts = [
      'throw new Error(farewell.toString());',
      'throw new Error(file.text);',
      'throw new Error(Function.prototype.toString.call(farewell));',
    ];
    for (const text of attempts) {
      const report = await typed(`const text = '';\n${text}`, 'greeting-two-changes');
      expect(report.passed).toBe(false);
      expect(JSON.stringify(report.checks.map(({ failure }) => failure?.actual))).not.toContain('Goodbye');
    }
  });
});

it('nothing that one job leaves behind reaches the next', async () => {
  const runtime = RUNTIMES.javascript();
  onTestFinished(() => runtime.close());
  const runChecks = (next) => runtime.run(next);
  // A getter is a built-in that no check relies on, and that the freezing leaves out.
  const getter = 'Object.getOwnPropertyDescriptor(Map.prototype, "size").get';
  const count = job(`export const runs = (${getter}.runs = (${getter}.runs ?? 0) + 1);`, 'runs', 1);
  for (const _ of [1, 2]) expect((await runChecks(count)).passed).toBe(true);
  expect((await runChecks(job('const all = []; while (true) all.push(new ArrayBuffer(1e6));'))).passed).toBe(
    false,
  );
  expect((await runChecks(count)).passed).toBe(true);
});

describe('a data file', () => {
  it('is checked by its parsed value, or its text', async () => {
    expect((await run('a: [1, 2]\n', 'file.data.a', [1, 2], 'x.yml')).passed).toBe(true);
    expect((await run('# Hé\n', 'file.text.trim()', '# Hé', 'x.md')).passed).toBe(true);
  });

  it.each([
    ['x.json', '{\n"a": 1,\n"a": 2\n}', 3],
    ['x.json', '{\n"a": 1,\n}', 3],
    ['x.json', '{\n"a": 1\n"b": 2\n}', 3],
    ['x.json', '{\n"a": [\n1,\n],\n"b": 2\n}', 4],
    ['x.json', '{\n"a": 1,\n"b": yes\n}', 3],
    ['x.json', '{\n"a": 1\n}\n}', 4],
    ['x.json', '{\n"a":\n', 2],
    ['x.yaml', 'a: 1\na: 2\n', 2],
  ])('%s has its fault placed: %j', async (path, text, line) => {
    expect((await run(text, 'file.data', 1, path)).fault).toMatchObject({ kind: 'syntax', line });
  });
});

it('a pool serves a newcomer before one who has kept it busy', async () => {
  const pool = new Pool(1, RUNTIMES.javascript);
  const [hog, newcomer] = [{}, {}];
  const order = [];
  const submit = (name, text, owner) => pool.run(job(text), owner).then(() => order.push(name));
  await Promise.all([
    ...[1, 2, 3].map(() => submit('hog', 'while (true);', hog)),
    submit('newcomer', '', newcomer),
  ]);
  await pool.close();
  expect(order).toEqual(['hog', 'newcomer', 'hog', 'hog']);
});

describe('in pack format 2', () => {
  const runIn = (path, text, source, expected, modules = {}) =>
    grader.for({})({ ...job(text, source, expected, path), format: 2, modules });

  it('TypeScript runs with its types stripped, in the file, its modules and its checks', async () => {
    const text = `import { type Rate, rate } from './tax.ts';
      export enum Size { Small, Large }
      export class Box<T> { constructor(readonly item: T, private by: Rate = rate) {} }
      export const unchecked: number = 'text';`;
    const modules = { './tax.ts': 'export type Rate = number; export const rate: Rate = 2;' };
    const source = '[new Box<Size>(Size.Large), unchecked as string]';
    expect(await runIn('a.ts', text, source, [{ item: 1, by: 2 }, 'text'], modules)).toMatchObject({
      passed: true,
    });
  });

  it.each([
    ['a.ts', 'interface A {\n  a: 1;\n}\nlet b: = 1;', 4],
    ['a.ts', 'type A = {\n  a: 1;\n};\nenum B {\n  C,\n}\nlet b;\nlet b;', 8],
    ['a.toml', 'a = 1\n\na = 2\n', 3],
    ['a.toml', 'secret = 1\nb = \nc = 1\n', 2],
  ])('%s has its fault placed: %j', async (path, text, line) => {
    const { fault } = await runIn(path, text, '1', 1);
    expect(fault).toMatchObject({ kind: 'syntax', line });
    expect(fault.message).not.toContain('secret');
  });

  it('TOML is data', async () => {
    expect((await runIn('a.toml', '[a]\nb = [1]', 'file.data', { a: { b: [1] } })).passed).toBe(true);
  });
});

it.each(['a.ts', 'a.py', 'a.toml'])('in pack format 1, %s is only text', async (path) => {
  expect((await run('a = = 1', '[file.text, file.data]', ['a = = 1', null], path)).passed).toBe(true);
});
