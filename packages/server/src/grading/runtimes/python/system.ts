import { randomFillSync } from 'node:crypto';
import { LIMIT_FAULTS, LimitReached, MAX_OUTPUT } from '../../limits.ts';
import { PAGE_BYTES } from '../memory.ts';

// Error numbers, as WASI has them.
const ACCESS_DENIED = 2;
const BAD_DESCRIPTOR = 8;

const DAY_MS = 86_400_000;
/** CPython calls the host far more often than the clock needs reading. */
const CALLS_PER_READING = 64;

type Call = (...values: never[]) => unknown;

/**
 * All that CPython can reach outside its own memory: a clock in UTC, random bytes, an empty input, and an output
 * that is only counted. Pyodide's JavaScript, with its file system and its bridge to the host, is not loaded at all.
 * Pyodide has no public way to run without that bridge, so this one file knows the private names of its build.
 */
export class System {
  #memory!: DataView;
  #table!: WebAssembly.Table;
  #stack!: { pointer: WebAssembly.Global; top: number };
  #sbrk!: (bytes: number) => number;
  #isLate = (): boolean => false;
  #calls = 0;
  #output = 0;

  instantiate(module: WebAssembly.Module, memoryBytes: number): WebAssembly.Exports {
    const given = this.#given();
    const wanted = WebAssembly.Module.imports(module);
    const unknown = Object.keys(given).filter((name) => !wanted.some((other) => other.name === name));
    if (unknown.length) throw new Error(`This build of Pyodide does not call ${unknown.join(', ')}`);
    const imports: Record<string, WebAssembly.ModuleImports> = {};
    for (const { module: group, name, kind } of wanted) {
      imports[group] ??= {};
      imports[group][name] =
        kind === 'function'
          ? (given[name] ?? refusal(group, name))
          : new WebAssembly.Global({ value: 'i32', mutable: true });
    }
    const { exports } = new WebAssembly.Instance(module, imports);
    const memory = exports.memory as WebAssembly.Memory;
    memory.grow((memoryBytes - memory.buffer.byteLength) / PAGE_BYTES);
    this.#memory = new DataView(memory.buffer);
    this.#table = exports.__indirect_function_table as WebAssembly.Table;
    (exports.emscripten_stack_init as () => void)();
    const pointer = exports.__stack_pointer as WebAssembly.Global;
    this.#stack = { pointer, top: pointer.value };
    this.#sbrk = exports.sbrk as (bytes: number) => number;
    return exports;
  }

  /** A job that met a limit was thrown out of, and left its frames behind. */
  emptyStack(): void {
    this.#stack.pointer.value = this.#stack.top;
  }

  usedBytes(): number {
    return this.#sbrk(0);
  }

  begin(isLate: () => boolean): void {
    this.#isLate = isLate;
    this.#output = 0;
  }

  /** Each check may print as much as the limit allows. */
  clearOutput(): void {
    this.#output = 0;
  }

  #given(): Record<string, Call> {
    const functions: ((...values: number[]) => number)[] = [];
    const toFields = (seconds: bigint, at: number) => this.#writeDate(new Date(Number(seconds) * 1000), at);
    const toSeconds = (at: number) => this.#readDate(at);
    return {
      _Py_CheckEmscriptenSignals_Helper: () => this.#tick(),
      _PyEM_TrampolineCall_JS: (index: number, a: number, b: number, c: number) => {
        functions[index] ??= this.#table.get(index);
        return functions[index]?.(a, b, c);
      },
      // The memory has its full size from the start, so this becomes a MemoryError.
      emscripten_resize_heap: () => 0,
      emscripten_date_now: () => Date.now(),
      emscripten_get_now: () => this.#tick() + Date.now(),
      clock_time_get: (_clock: number, _precision: bigint, at: number) => {
        this.#memory.setBigUint64(at, BigInt(Date.now()) * 1_000_000n, true);
        return 0;
      },
      clock_res_get: (_clock: number, at: number) => {
        this.#memory.setBigUint64(at, 1_000_000n, true);
        return 0;
      },
      _tzset_js: () => {},
      _gmtime_js: toFields,
      _localtime_js: toFields,
      _mktime_js: toSeconds,
      _timegm_js: toSeconds,
      random_get: (at: number, length: number) => {
        randomFillSync(new Uint8Array(this.#memory.buffer, at, length));
        return 0;
      },
      fd_read: (_descriptor: number, _parts: number, _count: number, readAt: number) => {
        this.#memory.setUint32(readAt, 0, true);
        return 0;
      },
      fd_write: (_descriptor: number, parts: number, count: number, writtenAt: number) => {
        let written = 0;
        for (let part = 0; part < count; part++)
          written += this.#memory.getUint32(parts + 8 * part + 4, true);
        this.#output += written;
        if (this.#output > MAX_OUTPUT) throw new LimitReached(LIMIT_FAULTS.output);
        this.#memory.setUint32(writtenAt, written, true);
        return 0;
      },
    };
  }

  /** What this throws passes through CPython, so no `except` or `finally` sees it. */
  #tick(): number {
    if (this.#calls++ % CALLS_PER_READING === 0 && this.#isLate()) throw new LimitReached(LIMIT_FAULTS.time);
    return 0;
  }

  /** Fills in C's `struct tm`. */
  #writeDate(date: Date, at: number): number {
    const year = date.getUTCFullYear();
    const fields = [
      date.getUTCSeconds(),
      date.getUTCMinutes(),
      date.getUTCHours(),
      date.getUTCDate(),
      date.getUTCMonth(),
      year - 1900,
      date.getUTCDay(),
      Math.floor((date.getTime() - new Date(0).setUTCFullYear(year)) / DAY_MS),
      0,
      0,
    ];
    for (const [index, field] of fields.entries()) this.#memory.setInt32(at + 4 * index, field, true);
    return 0;
  }

  #readDate(at: number): bigint {
    const field = (index: number): number => this.#memory.getInt32(at + 4 * index, true);
    const ms = Date.UTC(field(5) + 1900, field(4), field(3), field(2), field(1), field(0));
    if (Number.isNaN(ms)) return -1n;
    this.#writeDate(new Date(ms), at);
    return BigInt(ms / 1000);
  }
}

/** A call to the operating system fails, and Python raises an OSError. Any other call ends the job. */
function refusal(group: string, name: string): Call {
  if (name.startsWith('__syscall_')) return () => -ACCESS_DENIED;
  if (group.startsWith('wasi') && name.startsWith('fd_')) return () => BAD_DESCRIPTOR;
  return () => {
    throw new LimitReached(LIMIT_FAULTS.outside);
  };
}
