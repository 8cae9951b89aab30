import { diff } from '@mergerace/shared/merge/diff';
import type { Lines } from '@mergerace/shared/merge/lines';

const GAP = '⋯';
const MOST_LINES = 10;

/** Lines cut down for a figure. Of a long file whose `base` is given, it keeps the lines that differ from that. */
export function excerpt(lines: Lines, base?: Lines): Lines {
  const edits = base && lines.length > MOST_LINES ? diff(base, lines) : [];
  // A deletion leaves no line to show, so its neighbours stand for it.
  const parts = edits.map(({ afterFrom: from, afterTo: to }) =>
    from < to ? lines.slice(from, to) : lines.slice(Math.max(0, from - 1), to + 1),
  );
  const kept = parts.length ? parts.flatMap((part) => [GAP, ...part]).slice(1) : lines;
  return kept.length > MOST_LINES ? [...kept.slice(0, MOST_LINES - 1), GAP] : kept;
}
