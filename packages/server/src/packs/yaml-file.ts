import { basename, dirname, join } from 'node:path';
import { InputError } from '@mergerace/shared/input-error';
import { ContentError } from '@mergerace/shared/puzzle/puzzle-file';
import {
  type Document,
  isMap,
  isNode,
  isPair,
  isScalar,
  LineCounter,
  parseDocument,
  visit,
  type YAMLError,
} from 'yaml';
import type { z } from 'zod';
import { type Folder, onDisk } from './folder.ts';

const MAX_BYTES = 1_000_000;
/** The keys of free text. After any other value, only a # with no space after it is taken for a slip. */
const FREE_TEXT =
  /^(title|message|name|description|why|hint|run|expect|throws|text|base|proposal|replaces|recorded)$/;

/** The YAML files of a folder, in name order. Hidden ones belong to editors and file systems. */
export function yamlFilesIn(where: Folder | string): string[] {
  const folder = typeof where === 'string' ? onDisk(where) : where;
  return folder
    .names()
    .filter((name) => /^[^.].*\.ya?ml$/i.test(name))
    .sort()
    .map((name) => join(folder.path, name));
}

/** What keeps a file from being read: as lines for a person, and as keys for a form. */
export class FileError extends InputError {
  readonly faults: readonly ContentError[];

  constructor(lines: readonly string[], faults: readonly ContentError[]) {
    super(lines.join('\n'));
    this.faults = faults;
  }
}

/** An authored file. Every complaint about it gives the file, the line and the cause. */
export class YamlFile {
  readonly path: string;
  /** Likely slips that are valid YAML, and so do not keep the file from being read. */
  readonly warnings: string[] = [];
  readonly #lines = new LineCounter();
  readonly #document: Document;

  constructor(path: string, folder = onDisk(dirname(path))) {
    this.path = path;
    const text = readText(path, folder);
    this.#document = parseDocument(text, { lineCounter: this.#lines, prettyErrors: false });
    const [error] = this.#document.errors;
    if (error) {
      const line = text.split('\n')[this.#lines.linePos(error.pos[0]).line - 1] ?? '';
      throw new InputError(`${this.#place(error.pos[0])}: not valid YAML: ${causeOf(error, line)}`);
    }
    if (!this.#document.contents) throw new InputError(`${path}:1: the file is empty`);
    this.#warnOfCutValues(text);
  }

  /** Outside quotes, YAML starts a comment at " #", so `message: Fix #12` means "Fix". */
  #warnOfCutValues(text: string): void {
    visit(this.#document, {
      Scalar: (role, { type, range, source }, ancestors) => {
        if (role === 'key' || type !== 'PLAIN' || !range) return;
        const comment = /^[ \t]*(#.*)/.exec(text.slice(range[1]))?.[1];
        const parent = ancestors.at(-1);
        const isFreeText = isPair(parent) && FREE_TEXT.test(String(parent.key));
        if (comment && (isFreeText || /^#\S/.test(comment)))
          this.warnings.push(
            `${this.#place(range[1])}: YAML reads "${comment}" as a comment, which leaves "${source}". If it belongs to the value, put the whole value in quotes`,
          );
      },
    });
  }

  /** Validates the file, and passes it to `build`, which may throw a `ContentError`. */
  read<Schema extends z.ZodType, T>(schema: Schema, build: (value: z.output<Schema>) => T): T {
    try {
      const parsed = schema.safeParse(this.#document.toJS(), { reportInput: true });
      if (parsed.success) return build(parsed.data);
      const faults = parsed.error.issues.map(toContentError);
      throw new FileError([...faults.map((fault) => this.locate(fault)), ...this.warnings], faults);
    } catch (error) {
      if (error instanceof ContentError) throw new FileError([this.locate(error)], [error]);
      // The parser throws this for an alias that is unknown, or that expands without end.
      if (error instanceof ReferenceError)
        throw new InputError(`${this.#place(0)}: not valid YAML: ${error.message}`);
      throw error;
    }
  }

  locate({ at, message }: ContentError): string {
    const name = at
      .map((key) => (typeof key === 'number' ? `[${key + 1}]` : `.${String(key)}`))
      .join('')
      .slice(1);
    return `${this.#place(this.#offsetOf(at))}: ${name ? `${name}: ` : ''}${message}`;
  }

  /** Where a key is written or, if it is missing, its nearest parent. */
  #offsetOf(at: readonly PropertyKey[]): number {
    if (!at.length) return 0;
    const parent = this.#document.getIn(at.slice(0, -1), true);
    const node = isMap(parent)
      ? parent.items.find(({ key }) => isScalar(key) && key.value === at.at(-1))?.key
      : this.#document.getIn(at, true);
    return isNode(node) && node.range ? node.range[0] : this.#offsetOf(at.slice(0, -1));
  }

  #place(offset: number): string {
    return `${this.path}:${this.#lines.linePos(offset).line}`;
  }
}

/** Names a common slip plainly. For any other, it gives the parser's message. */
function causeOf(error: YAMLError, line: string): string {
  if (line.startsWith('```')) return 'remove the ``` lines around the text';
  if (/(^\s*|:)\u00a0/.test(line)) return 'the line has a no-break space; type a plain space in its place';
  if (error.code === 'BLOCK_AS_IMPLICIT_KEY')
    return 'put a value that holds ": " in quotes, and check the indentation of the next line';
  return error.message;
}

function toContentError(issue: z.core.$ZodIssue): ContentError {
  return issue.code === 'unrecognized_keys'
    ? new ContentError([...issue.path, ...issue.keys.slice(0, 1)], 'is not a known key')
    : new ContentError(issue.path, slipOf(issue) ?? issue.message);
}

/** For a value that YAML reads as another type than the author meant. */
function slipOf(issue: z.core.$ZodIssue): string | undefined {
  if (issue.code !== 'invalid_type' && issue.code !== 'invalid_value') return undefined;
  const { input } = issue;
  if (input === undefined) return 'is missing';
  if (input === null) return 'has no value';
  if (issue.code === 'invalid_type')
    return issue.expected === 'string' ? 'must be text: put it in quotes' : undefined;
  return issue.values.includes(Number(input)) ? `write ${input} without quotes` : undefined;
}

function readText(path: string, folder: Folder): string {
  const name = basename(path);
  if ((folder.sizeOf(name) ?? 0) > MAX_BYTES)
    throw new InputError(`${path}:1: the file is over the limit of 1 MB`);
  const bytes = folder.read(name);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes).replace(/\r\n?/g, '\n');
  } catch {
    throw new InputError(`${path}:1: the file is not UTF-8 text; save it as UTF-8`);
  }
}
