import { indentOf } from '../merge/lines.ts';
import type { FileFacts } from './file-facts.ts';
import { depthOf } from './indentation.ts';
import type { Token } from './lexing.ts';
import type { Part, Version } from './part.ts';

/** What to leave out. Each takes in those before it. */
export type Ignored = 'spacing' | 'format' | 'comments';

export function indentationMatters({ language }: FileFacts): boolean {
  return !language.ignoredSpace.includes('indentation');
}

/**
 * Each line of a version as a list of words, which is equal for two texts only if they mean the same.
 * Where indentation has meaning it is counted from `depth`, by default that of the first line.
 */
export function spell(
  file: FileFacts,
  part: Part,
  version: Version,
  ignored: Ignored,
  depth = depthOf(part[version]),
): string[][] {
  const lines = part[version];
  if (file.kind === 'prose' || file.kind === 'changelog') {
    // A paragraph may be wrapped anew, but indentation nests a list or belongs to a sample of code.
    const nesting = (line: string) =>
      line.trim() && depthOf([line]) !== depth ? [`\n${depthOf([line]) - depth}`] : [];
    return lines.map((line) => [...nesting(line), ...(line.match(/\S+/g) ?? [])]);
  }
  const parsed = Boolean(part.at && file.source[version]());
  const spaced = !file.language.ignoredSpace.includes('punctuation');

  return file.tokens(part, version).map((tokens, index) => {
    const line = lines[index] ?? '';
    const kept = tokens.filter((token) => !isIgnored(token, ignored, file));
    return kept.flatMap((token, place) => {
      const text = token.role === 'comment' ? token.text.replace(/\s+/g, ' ') : token.text;
      // Only a parser knows which line ends are there for the eye alone.
      if (parsed && !spaced ? token.opensStatement : place === 0)
        return [`\n${indentationMatters(file) ? indentOf(line).length - depth : ''}`, text];
      return spaced && /\s/.test(line[token.column - 1] ?? '') ? [' ', text] : [text];
    });
  });
}

function isIgnored({ role, text, trailing }: Token, ignored: Ignored, { structure }: FileFacts): boolean {
  if (ignored === 'spacing') return false;
  if (role === 'comment') return ignored === 'comments';
  return Boolean(trailing && (text === ',' || structure?.optionalSemicolons));
}
