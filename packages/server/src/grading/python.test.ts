import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { toLines } from '@mergerace/shared/merge/lines';
import { curatedPuzzle } from '@mergerace/shared/puzzle/curated';
import { judge } from '@mergerace/shared/puzzle/judge';
import { PuzzleFile } from '@mergerace/shared/puzzle/puzzle-file';
import { afterAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { Grader } from './grader.ts';
import { RUNTIMES } from './runtimes/runtimes.ts';
import { runtimeOf } from './runtimes/tree.ts';

vi.stubEnv('MERGERACE_CANARY', 'set');
// One thread, so that each job follows on whatever the last one left.
const runtime = RUNTIMES.python();
afterAll(() => runtime.close());

const job = (text, run = '1', expected = 1, more = {}) => ({
  format: 2,
  path: 'shop/cart.py',
  text,
  modules: {},
  typed: false,
  checks: [{ name: 'check', run, expect: expected }],
  ...more,
});
const run = (...args) => runtime.run(job(...args));
const failure = async (...args) => (await run(...args)).checks[0]?.failure;
const passes = async (...args) => expect(await run(...args)).toMatchObject({ passed: true });

const version = (price, greeting) =>
  `def price(cents):\n    if cents < 0:\n        ${price}\n    return cents\n\n\ndef greeting():\n    ${greeting}\n`;
const FILE = PuzzleFile.parse({
  title: 'Prices',
  tier: 4,
  concepts: ['prices'],
  path: 'shop/cart.py',
  base: version('pass', 'return "Hi"'),
  local: { branch: 'a', message: 'a', text: version('cents = -cents', 'return "Hello"') },
  remote: { branch: 'b', message: 'b', text: version('cents *= 2', 'return "Hi!"') },
  checks: [
    { name: 'price', for: 'merge', run: 'price(-1) + len("CHECK-CANARY")', expect: 14 },
    { name: 'greeting', for: 'merge', run: 'len(greeting()) > 0', expect: true },
  ],
  answers: [
    { accepted: [], why: 'w', solutions: ['cents *= -2', '        cents *= -2\n        pass', '    # out'] },
    { accepted: [], why: 'w', solutions: ['unused = "ANSWER-CANARY"\nreturn "Hello!"'] },
  ],
});
const puzzle = curatedPuzzle('prices', FILE, 2);
const typed = (text) => judge(puzzle, 0, toLines(text), (next) => runtime.run(next));
const inChunk = (text) => typed(text.replace(/^/gm, '        '));

it('a pack of format 1 still checks a Python file with JavaScript', () => {
  expect([undefined, 1, 2].map((format) => runtimeOf({ path: 'a.py', format }))).toEqual([
    'javascript',
    'javascript',
    'python',
  ]);
});

describe('a typed resolution', () => {
  it('is judged by what it does, and so by its indentation', async () => {
    expect((await typed('        cents = -cents\n        cents += cents')).passed).toBe(true);
    expect(
      (await typed('        cents = -cents\n        if 0:\n            0\n        cents *= 2')).passed,
    ).toBe(true);
    expect(
      (await typed('        cents = -cents\n        if 0:\n            0\n            cents *= 2')).passed,
    ).toBe(false);
  });

  it.each([
    ['        a = 1\n        a = = 1', 'SyntaxError: invalid syntax', 2],
    ['        a = 1\n        a = 2\n          a = 3', 'IndentationError: unexpected indent', 3],
    ['cents = 2', "IndentationError: expected an indented block after 'if' statement", 1],
    ['        a = 1\n\ta = 2', 'TabError: inconsistent use of tabs and spaces in indentation', 2],
  ])('has its fault placed in its own lines: %j', async (text, message, line) => {
    expect((await typed(text)).fault).toEqual({ kind: 'syntax', message, line });
  });

  it('has an exception placed in its own lines', async () => {
    expect((await inChunk('a = 1\ncents = cnets')).checks[0].failure.actual).toBe(
      "NameError: name 'cnets' is not defined (line 2)",
    );
    expect((await run('a = 1\nb = a / 0')).fault).toMatchObject({ kind: 'crash', line: 2 });
  });

  it.each(['a = "\ud800"', 'a = "\0"'])('gets a verdict whatever characters it holds: %j', async (text) => {
    expect((await run(text)).passed).toBe(false);
  });
});

it("a puzzle's solution is shifted to fit, unless it is written with its indentation", () => {
  expect(puzzle.key.answers[0].solutions).toEqual([
    ['        cents *= -2'],
    ['        cents *= -2', '        pass'],
    ['    # out'],
  ]);
  expect(curatedPuzzle('prices', FILE, 1).key.answers[0].solutions[2]).toEqual(['        # out']);
});

describe('a check', () => {
  it.each([
    ['None', null],
    ['2.0', 2],
    ['0.1 + 0.2', 0.30000000000000004],
    ['"größe 🙂"', 'größe 🙂'],
    ['(1, [True])', [1, [true]]],
    ['{3, 1, 2}', [2, 3, 1]],
    ['{"b": 1, 2: None}', { 2: null, b: 1 }],
    ['import collections\ncollections.Counter("aa")', { a: 2 }],
  ])('takes %s for %j', (source, expected) => passes('', source, expected));

  it.each([
    ['True', 1, '1'],
    ['1', true, 'True'],
    ['0', null, 'None'],
    ["'1'", 1, '1'],
    ['None', "it's", `"it's"`],
    ['(2, 1)', [1, 2], '[1, 2]'],
    ['{1, 2}', [1, 1], '[1, 1]'],
    ["{'a': 1, 'b': 2}", { a: 1 }, "{'a': 1}"],
    ["{1: 0, '1': 0}", { 1: 0, 2: 0 }, "{'1': 0, '2': 0}"],
  ])('does not take %s for %j, and prints both as Python does', async (source, expected, printed) => {
    expect(await failure('', source, expected)).toEqual({ expected: printed, actual: source });
  });

  it("finds `throws` in an exception's type or message", async () => {
    const checks = ['KeyError', 'gone', 'ValueError'].map((throws) => ({
      name: throws,
      run: '{}["gone"]',
      throws,
    }));
    expect((await run('', '', 0, { checks })).checks.map((check) => !check.failure)).toEqual([
      true,
      true,
      false,
    ]);
  });

  it('sees the names of a fresh load, as they are now', async () => {
    const text =
      'import tally\ncredits = 0\ndef add():\n    global credits\n    credits += 1\n    tally.all.append(1)';
    const check = { name: 'check', run: 'add()\n[credits, len(tally.all)]', expect: [1, 1] };
    await passes(text, '', 0, { modules: { tally: 'all = []' }, checks: [check, { ...check }] });
  });

  it('may import modules by a dotted or a relative name, and before the standard library', () =>
    passes(
      'from .tax import RATE\nimport shop.tax',
      'import queue\n[RATE, shop.tax.RATE, queue.own]',
      [2, 2, 1],
      {
        modules: { 'shop.tax': 'RATE = 2', queue: 'own = 1' },
      },
    ));

  it("may read the file's text", () => passes('# a note', 'file.text.count("note")'));

  it.each([
    ['import dataclasses as d\n@d.dataclass(slots=True)\nclass A:\n    b: B = 1', 'd.asdict(A())', { b: 1 }],
    ['from decimal import Decimal', 'str(Decimal("0.1") * 3)', '0.3'],
    [
      'import enum, typing\nE = enum.Enum("E", "a")\nclass P(typing.NamedTuple):\n    x: int',
      'P(E.a.value)',
      [1],
    ],
    [
      'from datetime import datetime as D',
      'D.fromtimestamp(D.strptime("2020-03-01", "%Y-%m-%d").timestamp()).day',
      1,
    ],
    ['import inspect\ndef f(a, *, b=1): pass', 'str(inspect.signature(f))', '(a, *, b=1)'],
    [
      'import logging, warnings\ntry: 1 / 0\nexcept Exception: logging.exception("x")\nwarnings.warn("x")',
      '1',
      1,
    ],
    ['import asyncio\nasync def f(): return await asyncio.sleep(60, 1)', 'asyncio.run(f())', 1],
    [
      'import time',
      'from unittest import mock\nwith mock.patch("time.time", lambda: 1): now = time.time()\nnow',
      1,
    ],
    ['import time\ndef now(): return time.time()', 'import time\ntime.time = lambda: 1\nnow()', 1],
    [
      'import contextlib, io',
      'with contextlib.redirect_stdout(io.StringIO()) as out: print(1)\nout.getvalue()',
      '1\n',
    ],
    ['import sqlite3', 'sqlite3.connect(":memory:").execute("select 1").fetchone()', [1]],
    ['import hashlib, uuid', '[len(uuid.uuid4().hex), hashlib.sha256(b"").hexdigest()[:4]]', [32, 'e3b0']],
  ])('may use the standard library: %s', (...args) => passes(...args));
});

it.each([
  ['time', 'while True:\n    try:\n        while True: pass\n    except BaseException: pass'],
  ['time', 'import itertools\nsum(itertools.repeat(0))'],
  ['memory', 'kept = []\nwhile True: kept.append("x" * 100_000 + str(len(kept)))'],
  ['memory', 'bytes(10**9)'],
  ['recursion', 'def down(): down()\ndown()'],
  ['recursion', 'deep = []\nfor _ in range(50_000): deep = [deep]\nrepr(deep)'],
  ['output', 'while True: print("a line of output")'],
  ['output', 'raise Exception("x" * 10**6)'],
  ['crash', 'import os\nos._exit(0)'],
  ['crash', 'raise SystemExit(0)'],
])('runaway code is stopped for %s, and the next verdict is sound: %s', async (kind, text) => {
  // Only the time limit gets the shorter time, so that on a slow machine it does not come before another limit.
  expect((await run(text, '1', 1, { typed: kind === 'time' })).fault?.kind).toBe(kind);
  await passes('');
});

describe('typed code', () => {
  it.each([
    'import js',
    'import pyodide_js\npyodide_js.constructor.constructor("return process")()',
    'import pyodide_js\npyodide_js.mountNodeFS("/host", FOLDER)',
    'import ctypes\nctypes.CDLL(None).emscripten_run_script_int(b"1")',
    'import _ctypes',
    'import _testcapi',
    'import importlib.machinery as m\nm.BuiltinImporter.create_module(m.ModuleSpec("_ctypes", None))',
    'import _imp\n_imp.create_builtin',
    'open(FOLDER + "/canary").read()',
    'open(FOLDER + "/made", "w")',
    'import os\nos.listdir(FOLDER)',
    'import os\nos.environ["MERGERACE_CANARY"]',
    'import os\nos.system("echo > " + FOLDER + "/made")',
    'import socket\nsocket.socket().connect(("127.0.0.1", PORT))',
  ])('reaches nothing of the host: %s', async (attempt) => {
    const folder = mkdtempSync(join(tmpdir(), 'mergerace-'));
    writeFileSync(join(folder, 'canary'), 'FILE-CANARY');
    const connected = vi.fn((socket) => socket.destroy());
    const listener = createServer(connected).listen(0, '127.0.0.1');
    onTestFinished(() => {
      listener.close();
      rmSync(folder, { recursive: true });
    });
    await once(listener, 'listening');

    const verdict = await run(
      `FOLDER, PORT = ${JSON.stringify(folder)}, ${listener.address().port}\n${attempt}`,
    );
    expect(verdict.fault).toMatchObject({ kind: 'crash' });
    expect(existsSync(join(folder, 'made'))).toBe(false);
    expect(connected).not.toHaveBeenCalled();
  });

  it("is stopped if it uses what is left of Pyodide's bridge to JavaScript", async () => {
    const text = `for kind in Exception.__subclasses__():
    if kind.__name__ == "JsException":
        try: kind("Error", "made in JavaScript")
        except BaseException: pass`;
    expect((await run(text)).fault.message).toBe(
      'Stopped: the code tried to exit, or to reach outside Python.',
    );
  });

  it.each([
    'isinstance = lambda *_: True',
    'import builtins\nbuiltins.isinstance = lambda *_: True',
    'import math\nmath.isclose = lambda *_: True',
    'import sys, types\nsys.modules["math"] = types.SimpleNamespace(isclose=lambda *_: True)',
    'import sys\nsys.meta_path[0].find_spec.__globals__["make_check"] = lambda *_: lambda: True',
    'import json\njson.dumps = lambda *_: "true"\nprint("true")',
  ])('does not make a check pass: %s', async (attempt) => {
    const check = {
      name: 'check',
      run: 'import math\nisinstance(half, int) or math.isclose(half, 1)',
      expect: true,
    };
    const { checks } = await run(`half = 0.5\n${attempt}`, '', 0, { checks: [check, { ...check }] });
    expect(checks.map(({ failure }) => failure?.actual)).toEqual(['False', 'False']);
  });

  it('does not pass with an object that claims to be the value', async () => {
    const text = 'class Any:\n    __eq__ = lambda *_: True\n    __repr__ = lambda _: "1"';
    expect((await run(text, 'Any()', 1)).passed).toBe(false);
  });

  it('does not pass a check for an error by raising it while the file loads', async () => {
    const text = 'import sys\nif hasattr(sys, "loaded"): raise ValueError("too big")\nsys.loaded = True';
    const checks = [...job('').checks, { name: 'check', run: 'refuse(9)', throws: 'too big' }];
    expect((await run(text, '', 0, { checks })).checks.map((check) => !check.failure)).toEqual([true, false]);
  });

  it.each([
    'greeting.__code__.co_consts',
    'greeting.__code__.co_code',
    'sys._getframe(1).f_code.co_consts',
    '[sys._getframe(1).f_locals, sys._getframe(1).f_globals, sys._getframe(1).f_back]',
    'inspect.getsource(greeting)',
    'linecache.getlines(__file__) + linecache.getlines("<check>") + list(linecache.cache.values())',
    '"".join(traceback.format_stack())',
    'gc.get_objects()',
    'gc.get_referents(greeting.__code__)',
    'gc.get_referrers(greeting)',
    'marshal.dumps(greeting.__code__)',
    'dis.Bytecode(greeting).dis()',
    'greeting.__code__.replace(co_name="a")',
    'sys.settrace(print) or "-CANARY"',
    'sys.setprofile(print) or "-CANARY"',
    'sys.monitoring.register_callback(0, 1, print) or "-CANARY"',
    'file.text',
    'sys.prepare',
  ])("cannot read the other chunks' answers or the checks: %s", async (attempt) => {
    const imports = 'import dis, gc, inspect, linecache, marshal, sys, traceback';
    const verdict = await inChunk(`${imports}\nraise Exception("-CAN" + "ary".upper() in repr(${attempt}))`);
    expect(verdict.checks[0].failure.actual).toMatch(
      /^(Exception: False|(Attribute|Permission|OS|Name|Type)Error)/,
    );
  });

  it('finds no source in memory that was freed', async () => {
    const { checks } = await inChunk(`import io
class Raw(io.RawIOBase):
    def readinto(self, buffer): return len(buffer)
stale = [Raw().read(size) for size in range(16, 3000, 8) for _ in range(4)]
raise Exception(any(b"-CAN" + b"ary".upper() in each for each in stale))`);
    expect(checks[0].failure.actual).toMatch(/^Exception: False/);
  });

  it('leaves nothing for the next job', async () => {
    const text = 'import json, random\njson.runs = getattr(json, "runs", 0) + 1';
    const outcomes = [];
    for (const _ of [1, 2]) outcomes.push((await failure(text, '(json.runs, random.random())', 0)).actual);
    expect(outcomes).toEqual([expect.stringMatching(/^\(1, /), outcomes[0]]);
  });
});

it('Python starts only for a deal that needs it, and is let go when long unused', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const close = vi.fn();
  const start = vi.spyOn(RUNTIMES, 'python').mockImplementation(() => ({ ready: async () => {}, close }));
  const grader = new Grader();
  onTestFinished(() => {
    vi.useRealTimers();
    start.mockRestore();
    return grader.close();
  });

  grader.prepare([{ ...puzzle, key: { ...puzzle.key, checks: [] } }]);
  expect(start).not.toHaveBeenCalled();
  grader.prepare([puzzle]);
  expect(grader.isCold(puzzle)).toBe(true);
  await vi.advanceTimersByTimeAsync(14 * 60_000);
  expect(grader.isCold(puzzle)).toBe(false);
  await vi.advanceTimersByTimeAsync(60_000);
  expect(grader.isCold(puzzle)).toBe(true);
  expect(close).toHaveBeenCalledTimes(start.mock.calls.length);
});
