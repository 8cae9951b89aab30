import type { Language } from '../languages/language.ts';
import { languageOf } from '../languages/languages.ts';
import type { Lines } from '../merge/lines.ts';

// Patterns that hold across languages. They only rank guesses, so a rare misreading is affordable.

export type FileKind = Language['kind'] | 'changelog';

const CHANGELOG = /(?:^|\/)(?:change(?:s|log)|history|news|release[-_]?notes|releases)(\.\w+)?$/i;

export function kindOf(path: string): FileKind {
  const { kind } = languageOf(path);
  const [name, extension] = path.match(CHANGELOG) ?? [];
  return name && (!extension || kind === 'prose') ? 'changelog' : kind;
}

const COMMENT = /^\s*(?:\/\*|\*(?:\s|\/|$)).*|(?:^|\s)(?:\/\/|#(?:\s|$)).*/;

export function withoutComments(lines: Lines): string[] {
  return lines.map((line) => line.replace(COMMENT, ''));
}

/** How many more brackets open than close. */
export function openBrackets(lines: Lines): number {
  const text = lines.join('');
  return text.split(/[{(]/).length - text.split(/[})]/).length;
}

const IMPORTS = [
  /^(?:import|export)\b.* from ['"]([^'"]+)/,
  /^from (\S+) import\b/,
  /^(?:const|let|var) (\w+) = require\(/,
  /^(?:import|(?:pub )?use|using) ([\w.:*]+|static [\w.*]+);?$/,
];

/** The key by which an import line is matched and sorted: its module, or the name that it binds. */
export function importedBy(line: string): string | undefined {
  return IMPORTS.map((pattern) => line.match(pattern)?.[1]).find(Boolean);
}

const ENTRY = /^[\s,]*(?:(?:export|const|let|var) )*["']?([\w$@./-]+)["']?\s*(?::(?!:)|==(?=\d)|=(?!=))/;

/** What a line such as `"name": value` or `name = value` gives a value to. */
export function keyOf(line: string): string | undefined {
  return line.match(ENTRY)?.[1];
}

const NAME = /(?<![\w$])(?<![^.]\.)[A-Za-z_$][\w$]*/g;
const TEXT = new RegExp(`"[^"]*"|'[^']*'|${COMMENT.source}`, 'g');
const NAME_OR_TEXT = new RegExp(`${TEXT.source}|${NAME.source}`, 'g');
const DECLARATION =
  /\b(?:const|let|var|function|class|def|fn|func|type|struct|interface)\s+([A-Za-z_$][\w$]*)/g;
const ASSIGNMENT = /(?<![\w$.])([A-Za-z_$][\w$]*)(?:\+\+|--|\]? (?:[-+*/%]|\?\?|\|\|)?= )/g;

/** Variables and the like, but not properties. */
export function namesUsed(lines: Lines): Set<string> {
  return new Set(lines.flatMap((line) => line.replace(TEXT, ' ').match(NAME) ?? []));
}

export function namesDeclared(lines: Lines): Set<string> {
  return captured(lines, DECLARATION);
}

export function namesAssigned(lines: Lines): Set<string> {
  return captured(lines, ASSIGNMENT);
}

function captured(lines: Lines, pattern: RegExp): Set<string> {
  const matches = withoutComments(lines).flatMap((line) => [...line.matchAll(pattern)]);
  return new Set(matches.flatMap((match) => match[1] ?? []));
}

/** Leaves comments and plain strings as they are: a name there may be an ordinary word. */
export function replaceNames(lines: Lines, renames: ReadonlyMap<string, string>): string[] {
  return lines.map((line) => line.replace(NAME_OR_TEXT, (match) => renames.get(match) ?? match));
}
