// A marked file that the user, or an earlier run, has worked on. What is done stays as it is, and the chunks that
// still have their markers are found again, so that the strategies see them with their base and their whole file.
import { diff } from '@mergerace/shared/merge/diff';
import { type Lines, sameLines, toLines } from '@mergerace/shared/merge/lines';
import { assemble, chunksOf, type Region, SIDES, type Side, versionOf } from '@mergerace/shared/merge/merge';
import type { FileSuggestion } from '@mergerace/shared/resolver/file';
import { withoutByteOrderMark, writerFor } from '@mergerace/shared/resolver/layout';
import { type EditedChunk, type Row, readMarked, takeSide } from './markers.ts';
import { Obstacle } from './text-file.ts';

/** A place between two regions of the merge that is also outside all markers of the file. */
interface Cut {
  region: number;
  row: number;
}

export interface Begun {
  text: string;
  rows: Row[];
}

/** Throws an `Obstacle` unless the file has chunks left, and their markers are whole. */
export function readBegun(text: string, markerSize: number): Begun {
  const rows = readMarked(toLines(withoutByteOrderMark(text)), markerSize);
  if (!rows)
    throw new Obstacle('edited', 'It was edited after git stopped, and its markers no longer pair up.');
  if (rows.every(({ section }) => section === 'context'))
    throw new Obstacle('edited', 'It was edited after git stopped. If it is finished, git add it.');
  return { text, rows };
}

/** The suggestions for the chunks that are left, with the file's own lines as their context. */
export function goOnFrom({ text, rows }: Begun, whole: FileSuggestion): FileSuggestion {
  const regions = regionsLeft(whole.regions, rows);
  const suggested = new Map(chunksOf(whole.regions).map((chunk, index) => [chunk, whole.suggestions[index]]));
  const suggestions = chunksOf(regions).map(
    (chunk) =>
      suggested.get(chunk) ?? {
        lines: chunk.local,
        confidence: 0,
        strategy: 'edited',
        reason: 'You have edited between the markers of a chunk.',
      },
  );
  // Git ends a last marker with a newline, whether the file should have one or not.
  const endsOpen = rows.at(-1)?.section === 'marker' && !whole.write(['line']).endsWith('\n');
  const model = endsOpen ? text.replace(/\r?\n$/, '') : text;
  return { regions, suggestions, write: writerFor({ base: model, local: model, remote: model }) };
}

function regionsLeft(regions: readonly Region[], rows: Row[]): Region[] {
  const cuts = findCuts(regions, rows);
  return cuts.slice(1).flatMap((end, index) => {
    const start = cuts[index] as Cut;
    return compare(regions.slice(start.region, end.region), rows.slice(start.row, end.row));
  });
}

/** The file's lines if every chunk takes this side. */
const taking = (regions: readonly Region[], side: Side) => assemble(regions, (chunk) => chunk[side]);

function compare(regions: Region[], rows: Row[]): Region[] {
  const base = versionOf(regions, 'base');
  const known = new Set(base);
  const hasMarkers = rows.some(({ section }) => section !== 'context');
  const isUntouched =
    SIDES.every((side) => sameLines(takeSide(rows, side), taking(regions, side))) &&
    rows.every(({ section, line }) => section !== 'base' || known.has(line));
  if (isUntouched) return regions;

  const lines = rows.map(({ line }) => line);
  if (!hasMarkers) {
    const [local, remote] = [versionOf(regions, 'local'), versionOf(regions, 'remote')];
    return [{ kind: 'context', base, local, remote, merged: lines }];
  }
  const [local, remote] = [takeSide(rows, 'local'), takeSide(rows, 'remote')];
  const edited: EditedChunk = { kind: 'chunk', base, local, remote, marked: lines };
  return [edited];
}

function findCuts(regions: readonly Region[], rows: Row[]): Cut[] {
  const rowAt = new Map<string, number>();
  const seen = { local: 0, remote: 0 };
  for (const [index, { section }] of rows.entries()) {
    if (section === 'context' || section === 'opening') rowAt.set(`${seen.local} ${seen.remote}`, index);
    for (const side of SIDES) if (section === 'context' || section === side) seen[side]++;
  }
  rowAt.set(`${seen.local} ${seen.remote}`, rows.length);

  const follow = (side: Side) => follower(taking(regions, side), takeSide(rows, side));
  const [inLocal, inRemote] = [follow('local'), follow('remote')];
  const cuts: Cut[] = [{ region: 0, row: 0 }];
  const cutAt = (region: number, local: number[], remote: number[]): void => {
    const found = local.flatMap((one) => remote.flatMap((other) => rowAt.get(`${one} ${other}`) ?? []));
    for (const row of found.sort((a, b) => a - b))
      if (row >= (cuts.at(-1)?.row ?? 0)) cuts.push({ region, row });
  };
  let [local, remote] = [0, 0];
  for (const [index, region] of regions.entries()) {
    cutAt(index, inLocal(local), inRemote(remote));
    local += taking([region], 'local').length;
    remote += taking([region], 'remote').length;
  }
  cutAt(regions.length, inLocal(local), inRemote(remote));
  return [...cuts, { region: regions.length, row: rows.length }];
}

/** Where a place between two lines has gone: nowhere if it is inside a change, and to both ends of an insertion. */
function follower(before: Lines, after: Lines): (place: number) => number[] {
  const hunks = diff(before, after);
  return (place) => {
    const hunk = hunks.findLast(({ from }) => from <= place);
    if (!hunk) return [place];
    const start = place === hunk.from ? [hunk.afterFrom] : [];
    return place < hunk.to ? start : [...start, hunk.afterTo + place - hunk.to];
  };
}
