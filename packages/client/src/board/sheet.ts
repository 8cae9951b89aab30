import type { Status } from '@mergerace/shared/match/racer';
import type { View } from '@mergerace/shared/match/view';
import { type Lines, sameLines } from '@mergerace/shared/merge/lines';
import { merge, type Region } from '@mergerace/shared/merge/merge';

export const PANELS = ['local', 'base', 'result', 'remote'] as const;
export type PanelName = (typeof PANELS)[number];

/** One region across all panels. */
export interface Block extends Record<PanelName, Lines> {
  /** Null for context. */
  chunk: { index: number; status: Status; filled: boolean; proposed: boolean } | null;
}

/** What the panels show, for the board to draw and for a screen reader to read. */
export function sheetOf({ puzzle, chunks, stage, current }: View, rejected: boolean): Block[] {
  const merged = stage !== 'merge';
  const [whole] = puzzle.regions;
  if (puzzle.kind === 'broken' && whole)
    return brokenSheet(merge(whole), merged ? chunks[0]?.lines : [], chunks[0]?.status);

  let count = 0;
  return puzzle.regions.map((region) => {
    if (region.kind === 'context') return contextBlock(region, merged);
    const index = count++;
    const { lines = null, proposal = null, status = 'unresolved' } = chunks[index] ?? {};
    const shown = merged ? (lines ?? (rejected && index === current ? null : proposal)) : null;
    return {
      ...sidesOf(region),
      result: shown ?? [],
      chunk: { index, status, filled: shown !== null, proposed: !lines && shown !== null },
    };
  });
}

function sidesOf({ base, local, remote }: Region): Record<'base' | 'local' | 'remote', Lines> {
  return { base, local, remote };
}

function contextBlock(region: Region, merged: boolean): Block {
  return {
    ...sidesOf(region),
    result: merged && region.kind === 'context' ? region.merged : [],
    chunk: null,
  };
}

/** A clean merge has no chunk to point at, until the player has rewritten the file. */
function brokenSheet(
  regions: Region[],
  typed: Lines | null | undefined,
  status: Status = 'unresolved',
): Block[] {
  const blocks = regions.map((region) => contextBlock(region, typed?.length !== 0));
  const joined = (panel: PanelName): Lines => blocks.flatMap((block) => block[panel]);
  if (!typed?.length || sameLines(typed, joined('result'))) return blocks;
  const chunk = { index: 0, status, filled: true, proposed: false };
  return [{ base: joined('base'), local: joined('local'), remote: joined('remote'), result: typed, chunk }];
}
