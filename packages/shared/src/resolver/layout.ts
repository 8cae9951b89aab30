import type { Lines } from '../merge/lines.ts';
import type { Versions } from '../merge/merge.ts';

export type Texts = Record<keyof Versions, string>;

const BYTE_ORDER_MARK = '\uFEFF';

export function withoutByteOrderMark(text: string): string {
  return text.startsWith(BYTE_ORDER_MARK) ? text.slice(1) : text;
}

/** Writes lines as text, with line ends, byte-order mark and last newline. For each, the side that changed it wins. */
export function writerFor(texts: Texts): (lines: Lines) => string {
  const marked = mergeTrait(texts, (text) => (text ? text.startsWith(BYTE_ORDER_MARK) : undefined));
  const closed = mergeTrait(texts, (text) => (text ? text.endsWith('\n') : undefined)) ?? true;
  const usualEnd = mergeTrait(texts, commonestEnd) ?? '\n';
  const odd = { base: oddEnds(texts.base), local: oddEnds(texts.local), remote: oddEnds(texts.remote) };

  return (lines) => {
    const written = new Map<string, number>();
    const ended = lines.map((line, index) => {
      // An empty last line would vanish without its line end.
      if (index === lines.length - 1 && !closed && line) return line;
      const repeat = written.get(line) ?? 0;
      written.set(line, repeat + 1);
      return line + (mergeTrait(odd, (ends) => ends(line, repeat)) || usualEnd);
    });
    return (marked ? BYTE_ORDER_MARK : '') + ended.join('');
  };
}

/** Merges one property of the three versions. A version for which `read` gives undefined is ignored. */
export function mergeTrait<V, T>(versions: Record<keyof Versions, V>, read: (version: V) => T): T {
  const [base, local, remote] = [read(versions.base), read(versions.local), read(versions.remote)];
  return (local === base ? (remote ?? local) : (local ?? remote)) ?? base;
}

function commonestEnd(text: string): string | undefined {
  const all = text.split('\n').length - 1;
  if (!all) return undefined;
  return text.split('\r\n').length - 1 > all / 2 ? '\r\n' : '\n';
}

/** The end of a line's n-th occurrence where it is not the text's commonest, and '' where it is. */
function oddEnds(text: string): (line: string, repeat: number) => string | undefined {
  if (!text.includes('\r\n') || !/(?<!\r)\n/.test(text)) return () => '';
  const usual = commonestEnd(text);
  const rows = withoutByteOrderMark(text).split('\n').slice(0, -1);
  const byLine = Map.groupBy(rows, (row) => row.replace(/\r$/, ''));
  return (line, repeat) => {
    const row = byLine.get(line)?.[repeat];
    if (row === undefined) return undefined;
    const end = row === line ? '\n' : '\r\n';
    return end === usual ? '' : end;
  };
}
