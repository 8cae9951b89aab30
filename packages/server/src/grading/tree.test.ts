import { fromCellLines } from '@mergerace/shared/merge/notebook';
import { afterAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { Grader } from './grader.ts';
import { RUNTIMES } from './runtimes/runtimes.ts';
import { runByRuntime } from './runtimes/tree.ts';

// One thread for each language, so that each job follows on whatever the last one left.
const runtimes = { javascript: RUNTIMES.javascript(), python: RUNTIMES.python() };
afterAll(() => Promise.all(Object.values(runtimes).map((runtime) => runtime.close())));

/** The first file is the player's. A check is its file, its source and what it expects. */
function run(files, checks, more = {}) {
  const [[path, text], ...others] = Object.entries(files);
  const job = {
    format: 2,
    path,
    text,
    tree: Object.fromEntries(others),
    modules: {},
    typed: false,
    checks: checks.map(([file, run, expected = 1]) => ({ name: file, file, run, expect: expected })),
    ...more,
  };
  return runByRuntime(job, (name, share) => runtimes[name].run(share));
}
async function outcomes(...args) {
  const verdict = await run(...args);
  return verdict.fault ?? verdict.checks.map(({ failure }) => failure?.actual ?? 'passed');
}
const notebook = (...lines) => fromCellLines(lines, []);

describe('JavaScript', () => {
  it('imports files, folders, TypeScript, JSON and modules', async () => {
    const files = {
      'src/app/main.js': `import { a } from './a.js'; import { b } from '../b'; import { c } from '../lib';
        import { d } from './d.js'; import e from '../../e.json'; import f from '../../e.json' with { type: 'json' };
        import { g } from 'dates'; export const all = [a, b, c, d, e.n, f.n, g];`,
      'src/app/a.js': 'export const a = 1;',
      'src/b.mjs': 'export const b = 2;',
      'src/lib/index.ts': "export { c } from './c';",
      'src/lib/c.js': 'export const c = 3;',
      'src/app/d.ts': 'export const d: number = 4;',
      'e.json': '{"n": 5}',
    };
    const checks = [
      ['src/app/main.js', 'all', [1, 2, 3, 4, 5, 5, 6]],
      ['src/app/d.ts', 'd as number', 4],
      ['src/app/a.js', "import('./d.js').then(({ d }) => d)", 4],
    ];
    expect(await outcomes(files, checks, { modules: { dates: 'export const g = 6;' } })).toEqual(
      Array(3).fill('passed'),
    );
  });

  it('loads a circle once, and afresh for each check', async () => {
    const files = {
      'a.js': "import { add } from './b.js'; export const list = []; export const go = () => add();",
      'b.js': "import { list } from './a.js'; export const add = () => list.push(0);",
    };
    expect(await outcomes(files, Array(2).fill(['a.js', 'go(), list.length']))).toEqual(['passed', 'passed']);
  });

  it('names what is missing or broken, and fails only the checks that need it', async () => {
    const files = {
      'a.js': 'export const a = 1;',
      'name.js': "import { old } from './a.js';",
      'file.js': "import './gone.js';",
      'user.js': "import './bad.js';",
      'bad.js': '\nconst = "CANARY";',
      'typed.js': "import './bad.ts';",
      'bad.ts': '\nconst = "CANARY";',
      'bad.json': '{\n"CANARY": }',
      'peek.js': "import './secret.txt';",
      'secret.txt': 'CANARY',
    };
    const paths = ['a.js', 'name.js', 'file.js', 'user.js', 'typed.js', 'bad.json', 'peek.js', 'gone.js'];
    const results = await outcomes(
      files,
      paths.map((path) => [path, '1']),
    );
    expect(results).toEqual([
      'passed',
      "SyntaxError: Could not find export 'old' in module 'a.js'",
      'Error: there is no module "./gone.js", which file.js imports',
      expect.stringMatching(/^SyntaxError.*\(bad.js, line 2\)$/),
      expect.stringMatching(/^SyntaxError.*\(bad.ts, line 2\)$/),
      expect.stringMatching(/^Invalid JSON.*\(bad.json, line 2\)$/),
      expect.stringContaining('there is no module "./secret.txt"'),
      'There is no file gone.js.',
    ]);
    expect(results.join()).not.toContain('CANARY');
  });

  it("hides the other files' source", async () => {
    const files = {
      'a.js': "import { f } from './b.js'; export const seen = String(f).includes('CANARY');",
      'b.js': 'export const f = () => "CANARY".length;',
    };
    expect(await outcomes(files, [['a.js', 'seen', false]])).toEqual(['passed']);
  });
});

describe('Python', () => {
  it('imports modules and packages, with and without __init__.py, afresh for each check', async () => {
    const files = {
      'shop/cart.py':
        'from .tax import RATE\nimport tools.deep.text, dates\nseen = []\ndef total(): return RATE',
      'shop/__init__.py': 'from .cart import total',
      'shop/tax.py': 'RATE = 2',
      'tools/deep/text.py': 'from ..base import ONE',
      'tools/base.py': 'ONE = 1',
      'main.py': 'import shop',
    };
    const fresh = ['shop/cart.py', 'seen.append(0)\n[len(seen), tools.deep.text.ONE, dates.DAY]', [1, 1, 3]];
    const checks = [
      fresh,
      ['main.py', 'shop.total()', 2],
      ['shop/__init__.py', 'total()', 2],
      [...fresh],
      ['shop/tax.py', 'file.text', 'RATE = 2'],
    ];
    expect(await outcomes(files, checks, { modules: { dates: 'DAY = 3' } })).toEqual(Array(5).fill('passed'));
  });

  it('names what is missing or broken, and fails only the checks that need it', async () => {
    const files = {
      'a.py': '',
      'name.py': 'from a import old',
      'file.py': 'import gone',
      'user.py': 'import bad',
      'bad.py': '\nx = = "CANARY"',
    };
    expect(
      await outcomes(
        files,
        ['a.py', 'name.py', 'file.py', 'user.py'].map((path) => [path, '1']),
      ),
    ).toEqual([
      'passed',
      expect.stringMatching(/^ImportError: cannot import name 'old' from 'a' \(.*a\.py/),
      "ModuleNotFoundError: No module named 'gone' (file.py, line 1)",
      'SyntaxError: invalid syntax (bad.py, line 2)',
    ]);
  });

  it.each([
    'inspect.getsource(b)',
    'open("b.py").read()',
    'open("data.json").read()',
    'b.f.__code__.co_consts',
    '[vars(file) for file in b.__loader__.modules.files.values()]',
    '[vars(b.__loader__), vars(b.__loader__.modules), error.args, error.text, error.__context__]',
  ])("hides the other files' source: %s", async (attempt) => {
    const files = {
      'a.py': `import b, inspect\ntry: import bad\nexcept SyntaxError as e: error = e
try: seen = "CANARY" in repr(${attempt})\nexcept (OSError, AttributeError): seen = False`,
      'b.py': 'def f(): return len("CANARY")',
      'bad.py': 'x = = "CANARY"',
      'data.json': '"CANARY"',
    };
    expect(await outcomes(files, [['a.py', 'seen', false]])).toEqual(['passed']);
  });

  it("cannot change what another file's check calls, or leave a file for the next job", async () => {
    const files = { 'a.py': 'import b\nb.len = lambda _: 1', 'b.py': 'import a' };
    expect(await outcomes(files, [['b.py', 'len([])']])).toEqual(['0']);
    expect(await outcomes({ 'b.py': 'import a' }, [['b.py', '1']])).toEqual([
      expect.stringContaining("No module named 'a'"),
    ]);
  });

  it("runs a notebook's code cells, and gives its data to JavaScript", async () => {
    const files = {
      'lab/study.ipynb': notebook(
        '# %%',
        '%matplotlib inline',
        'from rates import RATE',
        '# %% [markdown]',
        'Not code!',
        '# %%',
        'total = RATE * 2',
      ),
      'lab/rates.py': 'RATE = 2',
    };
    const checks = [
      ['lab/study.ipynb', 'total', 4],
      ['lab/study.ipynb', 'file.data.cells.length', 3],
    ];
    expect(await outcomes(files, checks)).toEqual(['passed', 'passed']);
    expect(
      await outcomes({ 'a.ipynb': notebook('# %%', '1', '# %%', '= 1') }, [['a.ipynb', '1']]),
    ).toMatchObject({ kind: 'syntax', line: 4 });
    expect(await outcomes({ 'a.ipynb': '{' }, [])).toMatchObject({
      message: 'a.ipynb is not a valid notebook.',
    });
  });
});

it.each([
  ['a.js', "import './gone.js';\nconst = 1;"],
  ['a.ts', '\nconst = 1;'],
  ['a.py', '\nx = = 1'],
  ['a.json', '{\n,}'],
])('a syntax error in %s is a fault though no check needs the file', async (path, text) => {
  expect(await outcomes({ [path]: text, 'b.txt': '' }, [['b.txt', '1']])).toMatchObject({
    kind: 'syntax',
    line: 2,
  });
});

it('checks in two languages keep their order, also when the player has deleted their file', async () => {
  const files = { '': '', 'a.py': 'n = 1', 'b.json': '2' };
  const checks = [
    ['a.py', 'n'],
    ['b.json', 'file.data'],
    ['a.py', 'n'],
  ];
  expect(await outcomes(files, checks)).toEqual(['passed', '2', 'passed']);
  expect(await outcomes(files, checks, { stopAtFailure: true })).toEqual(['passed', '2']);
});

it.each([
  [['a.py'], ['python']],
  [['a.json'], ['javascript']],
  [
    ['a.ipynb', 'a.ts'],
    ['javascript', 'python'],
  ],
])('checks in %j start %j', (files, expected) => {
  const started = new Set();
  for (const name of Object.keys(RUNTIMES)) {
    vi.spyOn(RUNTIMES, name).mockImplementation(() => ({ ready: async () => started.add(name), close() {} }));
  }
  const grader = new Grader();
  onTestFinished(() => {
    vi.restoreAllMocks();
    return grader.close();
  });
  const stops = [{ files: [{ path: 'other.py' }, { path: 'other.js' }] }];
  grader.prepare([{ stops, key: { format: 2, checks: files.map((file) => ({ file, run: '1' })) } }]);
  expect([...started].sort()).toEqual(expected);
});
