import type { Job } from '@mergerace/shared/puzzle/judge';
import type { QuickJSContext, QuickJSHandle, QuickJSWASMModule } from 'quickjs-emscripten-core';
import { HARNESS, LOCKDOWN, TOO_MUCH_OUTPUT } from './guest.ts';
import { LIMIT_FAULTS, Stopped } from './job.ts';

const STACK_BYTES = 256 * 1024;

/** An exception that the code under test threw. */
export class Thrown extends Error {
  readonly line: number | undefined;

  constructor(description: string, line?: number) {
    super(description);
    this.line = line;
  }
}

type Outcome = { error: QuickJSHandle } | { value: QuickJSHandle; error?: undefined };

/**
 * One QuickJS context. It is given no function of the host. Its handles are never freed: the
 * engine's reset discards them.
 */
export class Realm {
  readonly #context: QuickJSContext;
  readonly #harness: QuickJSHandle;
  #modules: Job['modules'] = {};
  #deadline = Number.POSITIVE_INFINITY;
  #loads = 0;

  constructor(quickjs: QuickJSWASMModule) {
    const runtime = quickjs.newRuntime();
    runtime.setMaxStackSize(STACK_BYTES);
    runtime.setInterruptHandler(() => this.#isLate());
    // Each load has a number of its own, so that no check sees the state that another left in a module.
    runtime.setModuleLoader(
      (name) => {
        const specifier = name.replace(/^\d+:/, '');
        const source = Object.hasOwn(this.#modules, specifier) ? this.#modules[specifier] : undefined;
        return source ?? { error: new Error(`there is no module "${specifier}"`) };
      },
      (_importer, specifier) => `${this.#loads}:${specifier}`,
    );
    this.#context = runtime.newContext();
    this.#harness = this.#context.unwrapResult(this.#context.evalCode(HARNESS));
    this.#context.unwrapResult(this.#context.evalCode(LOCKDOWN));
  }

  /** `deadline` is on the clock of `performance.now`. */
  begin(modules: Job['modules'], deadline: number): void {
    this.#modules = modules;
    this.#deadline = deadline;
    this.#loads = 0;
  }

  /** Runs a module afresh, and gives a scope that holds its exports. */
  load(text: string): QuickJSHandle {
    const exports = this.#settle(this.#context.evalCode(text, `file${++this.#loads}`, { type: 'module' }));
    return this.#call('bind', exports);
  }

  /** Gives a scope that holds a copy of these JSON values. */
  copy(variables: Record<string, unknown>): QuickJSHandle {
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

  #isLate(): boolean {
    return performance.now() > this.#deadline;
  }

  #invoke(name: string, ...values: (string | QuickJSHandle)[]): Outcome {
    const handles = values.map((value) =>
      typeof value === 'string' ? this.#context.newString(value) : value,
    );
    return this.#context.callMethod(this.#harness, name, handles);
  }

  #call(name: string, ...values: (string | QuickJSHandle)[]): QuickJSHandle {
    return this.#settle(this.#invoke(name, ...values));
  }

  /** Waits for a value, or throws what the code threw. */
  #settle(outcome: Outcome): QuickJSHandle {
    if (outcome.error) throw this.#explain(outcome.error);
    const { runtime } = this.#context;
    while (runtime.hasPendingJob() && !this.#isLate()) runtime.executePendingJobs(100);
    if (this.#isLate()) throw new Stopped(LIMIT_FAULTS.time);

    const state = this.#context.getPromiseState(outcome.value);
    if (state.type === 'pending') throw new Thrown('a promise that never settles');
    if (state.type === 'rejected') throw this.#explain(state.error);
    return state.notAPromise ? outcome.value : state.value;
  }

  #explain(error: QuickJSHandle): Error {
    if (this.#isLate()) return new Stopped(LIMIT_FAULTS.time);
    const described = this.#invoke('describe', error);
    const description = described.error ? 'null' : this.#context.getString(described.value);

    // With no memory left for an error object, QuickJS throws null.
    if (/^(null|InternalError: (out of memory|string too long))?$/.test(description))
      return new Stopped(LIMIT_FAULTS.memory);
    if (/^\w+Error: stack overflow$/.test(description)) return new Stopped(LIMIT_FAULTS.recursion);
    if (description === `RangeError: ${TOO_MUCH_OUTPUT}`) return new Stopped(LIMIT_FAULTS.output);

    const line = this.#context.getProp(error, 'lineNumber');
    return new Thrown(
      description,
      this.#context.typeof(line) === 'number' ? this.#context.getNumber(line) : undefined,
    );
  }
}
