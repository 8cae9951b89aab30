import { type Lines, toLines } from '@mergerace/shared/merge/lines';
import { assemble, type Chunk, chunksOf, type Region } from '@mergerace/shared/merge/merge';
import { contextBetweenChunks } from './context.ts';

const OPENING_FENCE = /^(`{3,}|~{3,})[^`]*$/;

/** Each chunk's lines, if the reply holds the whole merged file with its context unchanged. */
export function readWholeFile(reply: string, regions: readonly Region[]): Lines[] | undefined {
  const lines = toLines(reply);
  const known = new Set(regions.flatMap(({ local, remote }) => [...local, ...remote]));
  // Where there is no context any text would fit, so bare text must at least share a line with the file.
  const bare = lines.some((line) => line.trim() && known.has(line)) ? [lines] : [];
  const blocks = fencedBlocks(lines, known);
  const usualBlanks = trailingBlanks(assemble(regions, ({ local }) => local));

  for (const candidate of [...blocks, ...bare]) {
    // Programs add blank lines to what a model says, and models drop them.
    const body = candidate.slice(0, candidate.length - trailingBlanks(candidate).length);
    const found = body.length ? cutOutChunks([...body, ...usualBlanks], regions) : undefined;
    if (found) return found;
  }
  return undefined;
}

/** The widest first, since a Markdown file has fences of its own. Then each block, from the last. */
function fencedBlocks(lines: Lines, known: ReadonlySet<string>): Lines[] {
  const blocks: Lines[] = [];
  let widest: Lines | undefined;
  for (let start = 0; start < lines.length; start++) {
    const fence = lines[start]?.match(OPENING_FENCE)?.[1];
    if (!fence) continue;
    const end = lines.indexOf(fence, start + 1);
    if (end < 0) break;
    widest ??= lines.slice(start + 1, lines.lastIndexOf(fence));
    blocks.push(lines.slice(start + 1, end));
    start = end;
  }
  const hasFences = [...known].some((line) => OPENING_FENCE.test(line));
  return hasFences && widest ? [widest, ...blocks.reverse()] : blocks.reverse();
}

function trailingBlanks(lines: Lines): Lines {
  return lines.slice(lines.findLastIndex((line) => line.trim()) + 1);
}

function cutOutChunks(file: Lines, regions: readonly Region[]): Lines[] | undefined {
  const [head = [], ...contexts] = contextBetweenChunks(regions);
  const holds = (context: Lines, at: number) => context.every((line, offset) => file[at + offset] === line);
  if (!holds(head, 0)) return undefined;

  // From the bottom: the last place at which each context still leaves room for those below it.
  const latest: number[] = [];
  let limit = file.length;
  for (const [index, context] of [...contexts.entries()].reverse()) {
    let at = limit - context.length;
    while (at >= head.length && index < contexts.length - 1 && !holds(context, at)) at--;
    if (at < head.length || !holds(context, at)) return undefined;
    latest[index] = limit = at;
  }

  let start = head.length;
  return chunksOf(regions).map((chunk, index) => {
    const [context = [], last = start] = [contexts[index], latest[index]];
    const rest = file.slice(start, last);
    const lines =
      index === contexts.length - 1 ? rest : likeliestStart(rest, chunk, (at) => holds(context, start + at));
    start += lines.length + context.length;
    return lines;
  });
}

/** A context such as a blank line fits in several places: the chunk ends where the lines stop being its own. */
function likeliestStart(lines: Lines, chunk: Chunk, mayEnd: (at: number) => boolean): Lines {
  const own = new Set([...chunk.local, ...chunk.remote]);
  const weight = (line = '') => (own.has(line) ? 1 : line.trim() ? -1 : 0);
  let best = { at: lines.length, score: Number.NEGATIVE_INFINITY };
  for (let at = 0, score = 0; at <= lines.length; score += weight(lines[at++]))
    if (score > best.score && mayEnd(at)) best = { at, score };
  return lines.slice(0, best.at);
}
