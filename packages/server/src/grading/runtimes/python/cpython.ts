import { LIMIT_FAULTS, LimitReached, MAX_OUTPUT, MEMORY_LIMIT_MB } from '../../limits.ts';
import { fill, PAGE_BYTES, PAGES_PER_MB, snapshot } from '../memory.ts';
import type { Image } from './load.ts';
import { System } from './system.ts';

/** The address of a Python object. None is ever freed, because the memory is put back before each job. */
export type PyObject = number;

/** The functions of Python's C API that are used here, and the C library's. */
type Api = Record<
  | 'PyErr_GetRaisedException'
  | 'PyFloat_AsDouble'
  | 'PyImport_ImportModule'
  | 'PyList_GetItem'
  | 'PyList_Size'
  | 'PyMapping_Items'
  | 'PyObject_CallNoArgs'
  | 'PyObject_CallOneArg'
  | 'PyObject_GetAttrString'
  | 'PyObject_Repr'
  | 'PyObject_SetAttrString'
  | 'PyObject_Str'
  | 'PyObject_Type'
  | 'PySequence_List'
  | 'PyType_GetName'
  | 'PyType_IsSubtype'
  | 'PyUnicode_AsUCS4Copy'
  | 'PyUnicode_GetLength'
  | 'PyUnicode_FromString'
  | 'PyGILState_Ensure'
  | 'malloc',
  (...values: number[]) => number
>;

const USUAL_JOB_BYTES = 8 * PAGES_PER_MB * PAGE_BYTES;

const BUILTINS = [
  'None',
  'True',
  'False',
  'bool',
  'int',
  'float',
  'str',
  'list',
  'tuple',
  'set',
  'frozenset',
  'dict',
  'SyntaxError',
  'MemoryError',
  'RecursionError',
] as const;
type Builtin = (typeof BUILTINS)[number];

/** An exception that Python code raised. */
export class Raised extends Error {
  readonly exception: PyObject;

  constructor(exception: PyObject) {
    super('Python raised an exception');
    this.exception = exception;
  }
}

/**
 * CPython, woken from the image that the build made, and driven through its C API. So no Python of ours is
 * on the stack while the file's code runs, and none stands between a check's value and the verdict.
 */
export class CPython {
  readonly system = new System();
  readonly builtins: Record<Builtin, PyObject>;
  /** The function of that name in harness.py. */
  readonly prepare: PyObject;
  readonly #api: Api;
  readonly #bytes: Buffer;

  readonly #imageBytes: number;
  readonly #restore: (usedBytes: number) => void;

  constructor({ module, memory: image }: Image) {
    const exports = this.system.instantiate(
      module,
      image.byteLength + MEMORY_LIMIT_MB * PAGES_PER_MB * PAGE_BYTES,
    );
    const memory = exports.memory as WebAssembly.Memory;
    this.#api = exports as unknown as Api;
    this.#bytes = Buffer.from(memory.buffer);
    fill(memory, image);
    this.#imageBytes = image.byteLength;

    this.#api.PyGILState_Ensure();
    const [builtins, sys] = ['builtins', 'sys'].map((name) =>
      this.#checked(this.#api.PyImport_ImportModule(this.#toC(name))),
    ) as [PyObject, PyObject];
    this.builtins = Object.fromEntries(BUILTINS.map((name) => [name, this.get(builtins, name)])) as Record<
      Builtin,
      PyObject
    >;
    this.prepare = this.get(sys, 'prepare');
    this.#api.PyObject_SetAttrString(sys, this.#toC('prepare'), 0);
    this.#restore = snapshot(memory, image);
  }

  /** Undoes all that has happened since the start. */
  reset(): void {
    this.system.emptyStack();
    this.#restore(this.system.usedBytes());
  }

  /** Whether the last job has used much more memory than most do. */
  hasGrown(): boolean {
    return this.system.usedBytes() > this.#imageBytes + USUAL_JOB_BYTES;
  }

  /** Like every method below, this throws `Raised` if Python raises. */
  call(callable: PyObject, text?: string): PyObject {
    return this.#checked(
      text === undefined
        ? this.#api.PyObject_CallNoArgs(callable)
        : this.#api.PyObject_CallOneArg(
            callable,
            this.#checked(this.#api.PyUnicode_FromString(this.#toC(text))),
          ),
    );
  }

  get(object: PyObject, attribute: string): PyObject {
    return this.#checked(this.#api.PyObject_GetAttrString(object, this.#toC(attribute)));
  }

  is(object: PyObject, ...types: Builtin[]): boolean {
    const type = this.#api.PyObject_Type(object);
    return types.some((name) => this.#api.PyType_IsSubtype(type, this.builtins[name]));
  }

  typeName(object: PyObject): string {
    return this.text(this.#checked(this.#api.PyType_GetName(this.#api.PyObject_Type(object))));
  }

  items(iterable: PyObject): PyObject[] {
    const list = this.#checked(this.#api.PySequence_List(iterable));
    const length = this.#api.PyList_Size(list);
    if (length > MAX_OUTPUT) throw new LimitReached(LIMIT_FAULTS.output);
    return Array.from({ length }, (_, index) => this.#api.PyList_GetItem(list, index));
  }

  entries(dict: PyObject): PyObject[][] {
    return this.items(this.#checked(this.#api.PyMapping_Items(dict))).map((entry) => this.items(entry));
  }

  /** Infinite if the number is too large for a float. */
  number(object: PyObject): number {
    const value = this.#api.PyFloat_AsDouble(object);
    return this.#api.PyErr_GetRaisedException() ? Number.POSITIVE_INFINITY : value;
  }

  repr(object: PyObject): string {
    return this.text(this.#checked(this.#api.PyObject_Repr(object)));
  }

  str(object: PyObject): string {
    return this.text(this.#checked(this.#api.PyObject_Str(object)));
  }

  /** The characters of a `str`. */
  text(string: PyObject): string {
    const length = this.#api.PyUnicode_GetLength(string);
    if (length > MAX_OUTPUT) throw new LimitReached(LIMIT_FAULTS.output);
    const start = this.#checked(this.#api.PyUnicode_AsUCS4Copy(string));
    return String.fromCodePoint(...new Uint32Array(this.#bytes.buffer, start, length));
  }

  #toC(text: string): number {
    const bytes = Buffer.from(`${text}\0`);
    const address = this.#api.malloc(bytes.length);
    if (!address) throw new LimitReached(LIMIT_FAULTS.memory);
    this.#bytes.set(bytes, address);
    return address;
  }

  #checked(result: PyObject): PyObject {
    if (result) return result;
    const exception = this.#api.PyErr_GetRaisedException();
    if (this.is(exception, 'MemoryError')) throw new LimitReached(LIMIT_FAULTS.memory);
    if (this.is(exception, 'RecursionError')) throw new LimitReached(LIMIT_FAULTS.recursion);
    throw new Raised(exception);
  }
}
