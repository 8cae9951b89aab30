import { posix } from 'node:path';
import { checkedAs } from '@mergerace/shared/languages/languages';
import type { Job } from '@mergerace/shared/puzzle/judge';
import { filesOf } from '../tree.ts';
import { type Modules, Thrown } from './context.ts';
import { parseData } from './data.ts';
import { stripTypes } from './typescript.ts';

const EXTENSIONS = ['.js', '.mjs', '.ts', '.mts', '.json'];

/** The paths that a relative import may mean, the likeliest first. */
function candidatesFor(specifier: string, importer: string): string[] {
  if (!/^\.\.?(\/|$)/.test(specifier)) return [];
  const path = posix.join(posix.dirname(importer), specifier);
  const indexes = EXTENSIONS.map((extension) => posix.join(path, `index${extension}`));
  if (/(^|\/)\.{0,2}$/.test(specifier)) return indexes;
  return [path, path.replace(/js$/, 'ts'), ...EXTENSIONS.map((extension) => path + extension), ...indexes];
}

/** The modules of one job. A file's name is its path behind a slash, and that of one of `modules` is its specifier. */
export class Imports {
  readonly #job: Job;
  readonly #files: Map<string, string>;
  readonly #stripped = new Map<string, string>();

  constructor(job: Job) {
    this.#job = job;
    this.#files = filesOf(job);
  }

  /** Source in the language of the file at `path`, as JavaScript. */
  toJavaScript(source: string, path: string): string {
    const { name, runtime } = checkedAs(path, this.#job.format);
    if (name !== 'typescript' || !runtime) return source;
    const stripped = this.#stripped.get(source) ?? stripTypes(source);
    this.#stripped.set(source, stripped);
    return stripped;
  }

  /** What a check in the file at `path` can import. If it reads the file's text, that is no file of the tree. */
  seenFrom(path: string, readsFile: boolean): Modules {
    const { modules, tree } = this.#job;
    const canImport = (file: string): boolean => tree !== undefined && !readsFile && this.#isModule(file);
    const importers = new Map<string, string>();
    return {
      find: (specifier, importer) => {
        const from = importer.startsWith('/') ? importer.slice(1) : path;
        importers.set(specifier, from);
        const found = candidatesFor(specifier, from).find(canImport);
        return found ? `/${found}` : specifier;
      },
      read: (name) => {
        if (Object.hasOwn(modules, name)) return this.toJavaScript(modules[name] as string, path);
        if (name.startsWith('/') && canImport(name.slice(1))) return this.sourceOf(name.slice(1));
        throw new Error(
          `there is no module "${name}"${tree ? `, which ${importers.get(name)} imports` : ''}`,
        );
      },
    };
  }

  sourceOf(path: string): string {
    const text = this.#files.get(path) as string;
    try {
      if (checkedAs(path, this.#job.format).data !== 'json') return this.toJavaScript(text, path);
      const parsed = parseData('json', text);
      if ('fault' in parsed) throw new Thrown(`SyntaxError: ${parsed.fault.message}`, parsed.fault.line);
      return `export default JSON.parse(${JSON.stringify(text)});`;
    } catch (error) {
      throw error instanceof Thrown ? new Thrown(error.message, error.line, path) : error;
    }
  }

  /** Any other file stays out of reach, since an error in parsing it would quote it. */
  #isModule(path: string): boolean {
    const { runtime, data } = checkedAs(path, this.#job.format);
    return this.#files.has(path) && (runtime === 'javascript' || data === 'json');
  }
}
