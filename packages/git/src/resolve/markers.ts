import type { Lines } from '@mergerace/shared/merge/lines';
import type { Labels } from '@mergerace/shared/merge/markers';
import { assemble, type Chunk, type Side } from '@mergerace/shared/merge/merge';
import type { FileSuggestion } from '@mergerace/shared/resolver/file';

/** A chunk between whose markers the user has typed. Only they can say when it is done. */
export interface EditedChunk extends Chunk {
  /** As it stands in the file, markers and all. */
  marked: Lines;
}

export const isEdited = (chunk?: Chunk): chunk is EditedChunk => chunk !== undefined && 'marked' in chunk;

/** The merged file, with conflict markers in git's `diff3` style around each chunk that is unsure. */
export function markUnsure(
  { regions, suggestions, unsure, write }: FileSuggestion & { unsure: ReadonlySet<number> },
  size: number,
  labels: Labels,
): string {
  const lines = assemble(regions, (chunk, index) => {
    const sure = unsure.has(index) ? undefined : suggestions[index];
    if (sure) return sure.lines;
    if (isEdited(chunk)) return chunk.marked;
    return [
      `${'<'.repeat(size)} ${labels.local}`,
      ...chunk.local,
      `${'|'.repeat(size)} ${labels.base}`,
      ...chunk.base,
      '='.repeat(size),
      ...chunk.remote,
      `${'>'.repeat(size)} ${labels.remote}`,
    ];
  });
  return write(lines);
}

/** The number of the first line that opens or closes a chunk, from 1, or 0 if there is none. */
export function firstMarker(text: string, size: number): number {
  const marker = new RegExp(`^\\uFEFF?(?:<{${size}}|>{${size}}) `);
  return text.split('\n').findIndex((line) => marker.test(line)) + 1;
}

/** The labels that git gave the file's markers. */
export function labelsIn(text: string, size: number): Labels {
  const label = (sign: string) => text.match(new RegExp(`^\\uFEFF?[${sign}]{${size}} (.+)`, 'm'))?.[1];
  return { local: label('<') ?? 'local', base: label('|') ?? 'base', remote: label('>') ?? 'remote' };
}

/** A line of a marked file, and the section that it stands in. */
export interface Row {
  section: 'context' | 'base' | Side | 'opening' | 'marker';
  line: string;
}

/** Gives nothing if the markers do not pair up, as when some were deleted. Lines may have their ends. */
export function readMarked(lines: Lines, size: number): Row[] | undefined {
  const marker = (sign: string) => new RegExp(`^\\uFEFF?[${sign}]{${size}}(?: |\\r?\\n|$)`);
  const [opening, ancestor, middle, closing] = [marker('<'), marker('|'), marker('='), marker('>')];
  let section = 'context' as Row['section'];
  let isStray = false;
  const rows = lines.map((line): Row => {
    if (section === 'context' && opening.test(line)) {
      section = 'local';
      return { section: 'opening', line };
    }
    if (section === 'local' && ancestor.test(line)) section = 'base';
    else if ((section === 'local' || section === 'base') && middle.test(line)) section = 'remote';
    else if (section === 'remote' && closing.test(line)) section = 'context';
    else {
      isStray ||= [opening, ancestor, closing].some((sign) => sign.test(line));
      return { section, line };
    }
    return { section: 'marker', line };
  });
  return section === 'context' && !isStray ? rows : undefined;
}

/** The lines that remain if every chunk takes this side. */
export function takeSide(rows: readonly Row[], side: Side): string[] {
  return rows.flatMap(({ section, line }) => (section === 'context' || section === side ? [line] : []));
}
