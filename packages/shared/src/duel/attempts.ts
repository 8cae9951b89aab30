import { type Lines, toLines, toText } from '../merge/lines.ts';
import { assemble, chunksOf, merge, type Region } from '../merge/merge.ts';
import { applyPick, PICKS } from '../merge/resolution.ts';
import { suggestAll } from '../resolver/suggest.ts';

/** Three chunks have 125 ways, and few merges that a person would try lie beyond the first of them. */
const MAX_ATTEMPTS = 64;

export function mergeTexts(base: string, local: string, remote: string): Region[] {
  return merge({ base: toLines(base), local: toLines(local), remote: toLines(remote) });
}

/**
 * The whole files that the resolver and the picks make of a merge, without a key. The resolver's own comes
 * first, and those that depart from it in fewer chunks come earlier. A clean merge gives one.
 */
export function attemptsAt(path: string, regions: readonly Region[], limit = MAX_ATTEMPTS): string[] {
  const suggestions = suggestAll({ path, regions });
  let ways: { lines: Lines[]; departures: number }[] = [{ lines: [], departures: 0 }];
  for (const [index, chunk] of chunksOf(regions).entries()) {
    const choices = [suggestions[index]?.lines ?? [], ...PICKS.map((pick) => applyPick(chunk, pick))];
    const distinct = [...new Map(choices.map((lines) => [toText(lines), lines])).values()];
    ways = ways
      .flatMap((way) =>
        distinct.map((lines, rank) => ({
          lines: [...way.lines, lines],
          departures: way.departures + Math.sign(rank),
        })),
      )
      .sort((a, b) => a.departures - b.departures)
      .slice(0, limit);
  }
  return ways.map(({ lines }) => toText(assemble(regions, (_, index) => lines[index] ?? [])));
}

export async function firstPassing(
  texts: readonly string[],
  passes: (text: string) => Promise<boolean>,
): Promise<string | undefined> {
  for (const text of texts) if (await passes(text)) return text;
  return undefined;
}
