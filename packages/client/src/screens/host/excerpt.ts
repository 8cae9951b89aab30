import { diff } from '@mergerace/shared/merge/diff';
import type { Lines } from '@mergerace/shared/merge/lines';

const GAP = '⋯';
const MOST_LINES = 10;

/** At most a figure's worth of lines. Given the `base` of a whole file, only the lines that differ from it. */
export function excerpt(lines: Lines, base?: Lines): Lines {
  const edits = base ? diff(base, lines) : [];
  const kept = edits.length
    ? edits.flatMap(({ afterFrom, afterTo }) => [GAP, ...lines.slice(afterFrom, afterTo)]).slice(1)
    : lines;
  return kept.length > MOST_LINES ? [...kept.slice(0, MOST_LINES - 1), GAP] : kept;
}
