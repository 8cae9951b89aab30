import type { QuickJSContext, QuickJSHandle, QuickJSWASMModule } from 'quickjs-emscripten-core';
import { LIMIT_FAULTS, LimitReached } from '../../limits.ts';
import { HARNESS, LOCKDOWN, TOO_MUCH_OUTPUT } from './harness.ts';

const STACK_BYTES = 256 * 1024;

/** An exception that the code under test threw. */
export class Thrown extends Error {
  readonly line: number | undefined;
  /** The file that the line is in, where that is known. */
  readonly path: string | undefined;

  constructor(description: string, line?: number, path?: string) {
    super(description);
    this.line = line;
    this.path = path;
  }
}

/** What code can import. */
export interface Modules {
  /** The name of the module that `importer` means. */
  find(specifier: string, importer: string): string;
  /** Throws if there is no such module. */
  read(name: string): string;
}

const EMPTY_MODULES: Modules = { find: () => '', read: () => '' };

const withoutLoad = (name: string): string => name.replace(/^\d+:/, '');

/** Where a line is, as the end of a message. */
export function placeOf(path: string | undefined, line: number | undefined): string {
  return path ? ` (${path}${line ? `, line ${line}` : ''})` : '';
}

type Outcome = { error: QuickJSHandle } | { value: QuickJSHandle; error?: undefined };

/**
 * One QuickJS context. It is given no function of the host. Its handles are never freed, because
 * the memory is reset before each job.
 */
export class Context {
  readonly #context: QuickJSContext;
  readonly #harness: QuickJSHandle;
  #modules = EMPTY_MODULES;
  #isLate = (): boolean => false;
  #loads = 0;

  constructor(quickjs: QuickJSWASMModule) {
    const runtime = quickjs.newRuntime();
    runtime.setMaxStackSize(STACK_BYTES);
    runtime.setInterruptHandler(() => this.#isLate());
    // Each load has a number of its own, so that no check sees the state that another left in a module.
    runtime.setModuleLoader(
      (name) => {
        try {
          return this.#modules.read(withoutLoad(name));
        } catch (error) {
          if (!(error instanceof Thrown)) return { error: error as Error };
          const cause = error.message.replace('SyntaxError: ', '');
          return { error: new SyntaxError(cause + placeOf(error.path, error.line)) };
        }
      },
      (importer, specifier) => `${this.#loads}:${this.#modules.find(specifier, withoutLoad(importer))}`,
    );
    this.#context = runtime.newContext();
    this.#harness = this.#context.unwrapResult(this.#context.evalCode(HARNESS));
    this.#context.unwrapResult(this.#context.evalCode(LOCKDOWN));
  }

  begin(isLate: () => boolean): void {
    this.#isLate = isLate;
    this.#loads = 0;
  }

  /** Throws if a module has a syntax error. Nothing runs, and what it imports is not read. */
  compile(text: string): void {
    this.#modules = EMPTY_MODULES;
    const { error } = this.#context.evalCode(text, `${++this.#loads}:own`, {
      type: 'module',
      compileOnly: true,
    });
    if (error) throw this.#toError(error);
  }

  /** Runs a file afresh, and gives a scope that holds its exports. */
  load(path: string, text: string, modules: Modules): QuickJSHandle {
    this.#modules = modules;
    const exports = this.#awaitValue(
      this.#context.evalCode(text, `${++this.#loads}:/${path}`, { type: 'module' }),
    );
    return this.#call('bind', exports);
  }

  /** Gives a scope that holds a copy of these JSON values. */
  copy(variables: Record<string, unknown>, modules: Modules): QuickJSHandle {
    this.#modules = modules;
    return this.#call('bind', this.#call('parse', JSON.stringify(variables)));
  }

  /** A JSON value, printed as `run` prints. */
  print(value: unknown): string {
    return this.#context.getString(this.#call('expected', JSON.stringify(value)));
  }

  /** Evaluates `source` in a scope from `load` or `copy`, and prints the value. */
  run(source: string, scope: QuickJSHandle): string {
    return this.#context.getString(this.#call('run', scope, source));
  }

  #invoke(name: string, ...values: (string | QuickJSHandle)[]): Outcome {
    const handles = values.map((value) =>
      typeof value === 'string' ? this.#context.newString(value) : value,
    );
    return this.#context.callMethod(this.#harness, name, handles);
  }

  #call(name: string, ...values: (string | QuickJSHandle)[]): QuickJSHandle {
    return this.#awaitValue(this.#invoke(name, ...values));
  }

  /** Runs pending promises until the outcome has its value, or throws what the code threw. */
  #awaitValue(outcome: Outcome): QuickJSHandle {
    if (outcome.error) throw this.#toError(outcome.error);
    const { runtime } = this.#context;
    while (runtime.hasPendingJob() && !this.#isLate()) runtime.executePendingJobs(100);
    if (this.#isLate()) throw new LimitReached(LIMIT_FAULTS.time);

    const state = this.#context.getPromiseState(outcome.value);
    if (state.type === 'pending') throw new Thrown('a promise that never settles');
    if (state.type === 'rejected') throw this.#toError(state.error);
    return state.notAPromise ? outcome.value : state.value;
  }

  #toError(error: QuickJSHandle): Error {
    if (this.#isLate()) return new LimitReached(LIMIT_FAULTS.time);
    const described = this.#invoke('describe', error);
    const description = described.error ? 'null' : this.#context.getString(described.value);

    // With no memory left for an error object, QuickJS throws null.
    if (/^(null|InternalError: (out of memory|string too long))?$/.test(description))
      return new LimitReached(LIMIT_FAULTS.memory);
    if (/^\w+Error: stack overflow$/.test(description)) return new LimitReached(LIMIT_FAULTS.recursion);
    if (description === `RangeError: ${TOO_MUCH_OUTPUT}`) return new LimitReached(LIMIT_FAULTS.output);

    const line = this.#context.getProp(error, 'lineNumber');
    const file = this.#context.getProp(error, 'fileName');
    return new Thrown(
      description.replace(/(?<=^SyntaxError: .* module ')\d+:\/?/, ''),
      this.#context.typeof(line) === 'number' ? this.#context.getNumber(line) : undefined,
      this.#context.typeof(file) === 'string'
        ? /^\d+:\/(.*)/.exec(this.#context.getString(file))?.[1]
        : undefined,
    );
  }
}
