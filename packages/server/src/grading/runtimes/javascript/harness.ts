// JavaScript that runs inside QuickJS, before the code under test.

import { MAX_OUTPUT } from '../../limits.ts';

export const TOO_MUCH_OUTPUT = 'too much output';

/**
 * Evaluates to the functions that the host calls. None is reachable from the code under test,
 * and none decides a verdict: they print values, and the host compares the prints.
 */
export const HARNESS = `(() => {
  'use strict';
  let output = 0;
  const spend = (text) => {
    if ((output += text.length) > ${MAX_OUTPUT}) throw new RangeError('${TOO_MUCH_OUTPUT}');
    return text;
  };
  const print = (value) => {
    if (typeof value === 'string') return JSON.stringify(spend(value));
    if (typeof value === 'function') return 'a function';
    if (typeof value !== 'object' || value === null) return spend(String(value));
    spend(' ');
    if (Array.isArray(value)) return '[' + Array.from(value, print).join(', ') + ']';
    if (value instanceof Map || value instanceof Set) return print([...value]);
    if (value instanceof Date) return print(value.toJSON());
    if (value instanceof Promise) return 'a promise';
    return '{' + Object.keys(value).sort().map((key) => spend(key) + ': ' + print(value[key])).join(', ') + '}';
  };
  const log = (...values) => void spend(values.join(' ') + '\\n');
  globalThis.console = { log, info: log, warn: log, error: log, debug: log };

  // The code under test chooses the names of its exports, so they never become source text, and
  // none may replace a built-in. The obsolete escape and unescape are exempt: honest code uses those names.
  const evaluatorFor = new Function('with (arguments[0]) return function () { "use strict"; return eval(arguments[0]); }');

  return {
    expected: (json) => ((output = 0), print(JSON.parse(json))),
    parse: JSON.parse,
    describe: (error) => String(error instanceof Error ? error.name + ': ' + error.message : error).slice(0, 300),
    bind: (exports) => {
      const scope = { __proto__: null, escape: undefined, unescape: undefined };
      for (const name of Object.keys(exports)) {
        if (Object.hasOwn(globalThis, name) && !(name in scope))
          throw new Error('it exports ' + name + ', which is the name of a built-in');
        Object.defineProperty(scope, name, { get: () => exports[name] });
      }
      return evaluatorFor(Object.freeze(scope));
    },
    run: async (evaluate, source) => ((output = 0), print(await evaluate(source))),
  };
})()`;

/**
 * Freezes every built-in, so that typed code cannot change what a check's own calls do, and hides
 * the source of functions, which holds the right resolutions of the other chunks.
 */
export const LOCKDOWN = `(() => {
  'use strict';
  Function.prototype.toString = () => 'function () { [hidden] }';

  // Assigning to a property that is frozen on a prototype throws, and honest code assigns to these.
  const errors = [Error, TypeError, RangeError, SyntaxError].map((type) => [type.prototype, ['name', 'message']]);
  const pending = [globalThis];
  for (const [prototype, keys] of [...errors, [Object.prototype, ['toString', 'valueOf', 'constructor']]]) {
    for (const key of keys) {
      const value = prototype[key];
      pending.push(value);
      Object.defineProperty(prototype, key, {
        get: () => value,
        set(own) {
          Object.defineProperty(this, key, { value: own, writable: true, enumerable: true, configurable: true });
        },
      });
    }
  }

  // Iterators and special functions have prototypes that no global leads to.
  pending.push([].values(), ''[Symbol.iterator](), new Map().keys(), new Set().keys(), ''.matchAll(/./g));
  pending.push([].values().map?.(String), function* () {}, async () => {}, async function* () {});
  const frozen = new Set();
  while (pending.length) {
    const object = pending.pop();
    if (Object(object) !== object || frozen.has(object)) continue;
    frozen.add(Object.freeze(object));
    pending.push(Object.getPrototypeOf(object));
    for (const key of Reflect.ownKeys(object)) {
      const { value } = Object.getOwnPropertyDescriptor(object, key);
      if (typeof value !== 'function') pending.push(value);
      else if (value.prototype) pending.push(value);
      else Object.freeze(value);
    }
  }
})()`;
