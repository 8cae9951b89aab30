import { type Lines, toLines } from '../merge/lines.ts';
import { merge, type Region } from '../merge/merge.ts';
import { type Texts, withoutByteOrderMark, writerFor } from './layout.ts';
import { withMovesAsChunks } from './moves.ts';
import { byVersion } from './part.ts';
import { suggestAll } from './suggest.ts';
import type { ConflictedFile, Suggestion } from './suggestion.ts';

export interface FileSuggestion {
  regions: Region[];
  /** One for each chunk. */
  suggestions: Suggestion[];
  /** Merged lines as text, with the line ends, byte-order mark and last newline that the file should have. */
  write(lines: Lines): string;
}

/** Merges three whole texts, with a best guess for each chunk. */
export function suggestFile({
  path,
  parse,
  ...texts
}: Texts & Omit<ConflictedFile, 'regions'>): FileSuggestion {
  const read = (text: string): Lines => toLines(withoutByteOrderMark(text));
  const regions = withMovesAsChunks(merge(byVersion((version) => read(texts[version]))));
  return { regions, suggestions: suggestAll({ path, regions, parse }), write: writerFor(texts) };
}

/** A file is as doubtful as its most doubtful chunk. */
export function fileConfidence(suggestions: readonly Suggestion[]): number {
  return suggestions.reduce((lowest, { confidence }) => Math.min(lowest, confidence), 1);
}
