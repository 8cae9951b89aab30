// Faults that show in lines alone, and so in every language.
import { indentOf, type Lines } from '../../merge/lines.ts';
import { otherSide, SIDES } from '../../merge/merge.ts';
import { overlap, statements } from '../likeness.ts';
import { onceEach } from '../once.ts';
import { wordsOf } from '../tokens.ts';
import { type Fault, quote } from './fault.ts';
import { type Merged, readEach, type WithResult } from './merged.ts';
import { tally } from './tally.ts';

const LIST_ITEM = /^ {0,2}[-*+]\s/;
const COMMENT = /^\s*#/;
const MIN_LIKENESS = 0.6;
/** Bounds the quadratic search for an edited line. */
const MAX_LINES = 50;

/** A line that one side moved and that now stands in both places, or an item that both added to one list. */
export function repeatedLines(merged: Merged): Fault[] {
  const inFile = onceEach((version: keyof WithResult) => tally(statements(merged[version])));
  const isMovedTwice = (line: string): boolean =>
    statements([line]).some(
      (key) =>
        inFile('result')(key) > 1 &&
        inFile('base')(key) === 1 &&
        SIDES.every((side) => inFile(side)(key) <= 1),
    );
  return merged.chunks.flatMap((chunk, index): Fault[] => {
    const repeated =
      merged.language.kind === 'prose'
        ? repeatedItems(chunk.result).find((item) =>
            SIDES.every((side) => !repeatedItems(chunk[side]).includes(item)),
          )
        : chunk.result.find((line) => wordsOf([line]).length > 1 && isMovedTwice(line));
    if (repeated === undefined) return [];
    return [{ kind: 'duplicate', chunk: index, reason: `The result repeats the line ${quote(repeated)}.` }];
  });
}

function repeatedItems(lines: Lines): string[] {
  const seen = new Set<string>();
  return lines.filter((line) => {
    if (!LIST_ITEM.test(line)) {
      if (/^\S/.test(line)) seen.clear();
      return false;
    }
    return seen.size === seen.add(line).size;
  });
}

interface Place {
  text: string;
  /** The nearest line above that is indented less. */
  parent?: Place;
}

/** The place of each line whose text stands only once. */
function placesOf(lines: Lines): Map<string, Place> {
  const open: { indent: number; place: Place }[] = [];
  const places = lines.flatMap((line) => {
    if (!line.trim() || COMMENT.test(line)) return [];
    const indent = indentOf(line).length;
    while ((open.at(-1)?.indent ?? -1) >= indent) open.pop();
    const place = { text: line.trim(), parent: open.at(-1)?.place };
    open.push({ indent, place });
    return [place];
  });
  const count = tally(places.map(({ text }) => text));
  return new Map(places.filter(({ text }) => count(text) === 1).map((place) => [place.text, place]));
}

function isWithin({ parent }: Place, text: string): boolean {
  return parent !== undefined && (parent.text === text || isWithin(parent, text));
}

/** Where indentation makes blocks, a line must stay in the block that a side put it in. */
export function misplacedLines(merged: Merged): Fault[] {
  if (!merged.structure?.indentsBlocks) return [];
  const places = readEach(merged, placesOf);
  const inResult = new Set(merged.result.map((line) => line.trim()));
  const chunkOf = new Map(
    merged.chunks.flatMap((chunk, index) =>
      [...chunk.local, ...chunk.remote].map((line) => [line.trim(), index]),
    ),
  );
  /** A line's place in a version, which may have edited the line in its chunk. */
  const find = (text: string, version: keyof WithResult, from: keyof WithResult): Place | undefined => {
    const lines = merged.chunks[chunkOf.get(text) ?? -1]?.[version] ?? [];
    if (places[version].has(text) || lines.length > MAX_LINES) return places[version].get(text);
    const alike = lines.filter(
      (line) => !places[from].has(line.trim()) && overlap(wordsOf([line]), wordsOf([text])) >= MIN_LIKENESS,
    );
    return alike.length === 1 ? places[version].get(alike[0]?.trim() ?? '') : undefined;
  };

  return SIDES.flatMap((side): Fault[] => {
    const misplaced = [...places[side].values()].find(({ text, parent }) => {
      const [before, theirs] = [find(text, 'base', side), find(text, otherSide(side), side)];
      // If this side left the line in its block, or both moved it, the other side may decide where it goes.
      if (before && before.parent?.text === parent?.text) return false;
      if (theirs && theirs.parent?.text !== before?.parent?.text) return false;
      const now = before ? find(text, 'result', side) : places.result.get(text);
      if (!now || now.parent?.text === parent?.text) return false;
      if (parent && !inResult.has(parent.text)) return false;
      // The other side may have wrapped it in a new block.
      const isWrapped =
        now.parent && !places[side].has(now.parent.text) && (!parent || isWithin(now, parent.text));
      return !isWrapped;
    });
    if (!misplaced) return [];
    const { text, parent } = misplaced;
    const block = parent ? `directly under ${quote(parent.text)}` : 'at the top level';
    const reason = `The indentation changes the meaning of ${quote(text)}, which ${side} has ${block}.`;
    return [{ kind: 'misplaced', reason }];
  });
}
