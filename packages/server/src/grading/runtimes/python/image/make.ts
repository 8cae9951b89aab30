// Run by the build. Boots Pyodide, runs the Python files of this folder in it, and saves its memory at the given path.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { loadPyodide } from 'pyodide';

const target = process.argv[2] as string;
const source = (name: string): string => readFileSync(join(import.meta.dirname, name), 'utf8');

// Pyodide joins a second WebAssembly module to CPython for some calls, except on iOS, where it uses an import.
// The image has to run without that module.
Object.defineProperty(globalThis, 'navigator', { value: { userAgent: 'iPhone' } });

// Pyodide does not hand out its WebAssembly instance.
const instantiate = WebAssembly.instantiate.bind(WebAssembly);
let memory: WebAssembly.Memory | undefined;
WebAssembly.instantiate = (async (bytes: BufferSource, imports: WebAssembly.Imports) => {
  const made = await instantiate(bytes, imports);
  memory ??= made.instance?.exports.memory as WebAssembly.Memory | undefined;
  return made;
}) as typeof WebAssembly.instantiate;

// Or the path of this script would become `sys.executable`.
process.argv[1] = '/python';
const pyodide = await loadPyodide({
  jsglobals: {},
  env: {
    PYTHONHASHSEED: '0',
    // This overwrites memory when it is handed out and freed, so that no buffer shows what stood there before.
    PYTHONMALLOC: 'debug',
  },
});
// With this, CPython calls the host at short intervals, which is where time is checked.
pyodide.setInterruptBuffer(new Int32Array(1));
for (const name of ['library.py', 'harness.py', 'lockdown.py'])
  pyodide.runPython(source(name), { globals: pyodide.toPy({ __name__: name }), filename: name });

writeFileSync(target, gzipSync((memory as WebAssembly.Memory).buffer));
