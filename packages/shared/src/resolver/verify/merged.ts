import type { Language } from '../../languages/language.ts';
import { languageOf } from '../../languages/languages.ts';
import type { Structure } from '../../languages/structure.ts';
import { STRUCTURES } from '../../languages/structures.ts';
import type { Tree } from '../../languages/tree.ts';
import type { Lines } from '../../merge/lines.ts';
import { assemble, chunksOf, type Versions, versionOf } from '../../merge/merge.ts';
import type { ConflictedFile, Suggestion } from '../suggestion.ts';

/** The three versions of a file or of a chunk, and what is proposed in their place. */
export interface WithResult extends Versions {
  result: Lines;
}

export interface Merged extends WithResult {
  language: Language;
  structure?: Structure;
  chunks: (WithResult & { suggestion: Suggestion })[];
}

export type TreeOf = (version: keyof Versions) => Tree | undefined;

export function toMerged({ path, regions }: ConflictedFile, suggestions: readonly Suggestion[]): Merged {
  const chunks = chunksOf(regions).map((chunk, index) => {
    const suggestion = suggestions[index];
    if (!suggestion) throw new RangeError(`${path} has no suggestion for chunk ${index + 1}`);
    return { ...chunk, result: suggestion.lines, suggestion };
  });
  const language = languageOf(path);
  return {
    language,
    structure: language.parser && STRUCTURES[language.parser],
    chunks,
    base: versionOf(regions, 'base'),
    local: versionOf(regions, 'local'),
    remote: versionOf(regions, 'remote'),
    result: assemble(regions, (_, index) => chunks[index]?.result ?? []),
  };
}

/** Reads each of the four texts in the same way. */
export function readEach<T>(texts: WithResult, read: (lines: Lines) => T): Record<keyof WithResult, T> {
  return {
    base: read(texts.base),
    local: read(texts.local),
    remote: read(texts.remote),
    result: read(texts.result),
  };
}
