import { byIdentity } from '@mergerace/shared/by-identity';
import type { Status } from '@mergerace/shared/match/racer';
import type { View } from '@mergerace/shared/match/view';
import { type Lines, sameLines } from '@mergerace/shared/merge/lines';
import { type Chunk, merge, type Region } from '@mergerace/shared/merge/merge';
import { t } from '../i18n/board.ts';
import { type Section, sectionsOf } from './sections.ts';

export const PANELS = ['local', 'base', 'result', 'remote'] as const;
export type PanelName = (typeof PANELS)[number];

interface Content extends Record<PanelName, Lines> {
  /** Null for context. */
  chunk: { index: number; status: Status; filled: boolean; proposed: boolean } | null;
  fold: number | null;
}

/** One section of the file, across all panels. */
export interface Block extends Content {
  /** Its place among all blocks, with every fold open. */
  index: number;
  /** How many lines each panel has above it. */
  above: Record<PanelName, number>;
  /** In a closed fold, the blocks that this one stands for. */
  hidden?: Block[];
}

/** What the panels show, for the board to draw and for a screen reader to read. */
export function blocksOf(view: View, rejected: boolean): Block[] {
  const counts = { local: 0, base: 0, result: 0, remote: 0 };
  const contents = view.puzzle.kind === 'broken' ? brokenContents(view) : conflictContents(view, rejected);
  return contents.map((content, index) => {
    const above = { ...counts };
    for (const panel of PANELS) counts[panel] += content[panel].length;
    return { ...content, index, above };
  });
}

function conflictContents({ puzzle, chunks, stage, current }: View, rejected: boolean): Content[] {
  const merged = stage !== 'merge';
  let count = 0;
  return sectionsOf(puzzle.regions).map((section) => {
    if (section.kind === 'context') return contentOf(section, merged);
    const index = count++;
    const { lines = null, proposal = null, status = 'unresolved' } = chunks[index] ?? {};
    const shown = merged ? (lines ?? (rejected && index === current ? null : proposal)) : null;
    return {
      ...contentOf(section, merged),
      result: shown ?? [],
      chunk: { index, status, filled: shown !== null, proposed: !lines && shown !== null },
    };
  });
}

function contentOf(section: Section, merged: boolean): Content {
  const { base, local, remote, fold } = section;
  return {
    base,
    local,
    remote,
    fold,
    result: merged && section.kind === 'context' ? section.merged : [],
    chunk: null,
  };
}

const cleanMergeOf = byIdentity((whole: Region) => sectionsOf(merge(whole)));

/** A clean merge has no chunk to point at, until the player has rewritten the file. */
function brokenContents({ puzzle, chunks, stage }: View): Content[] {
  const whole = puzzle.regions[0] as Chunk;
  const contents = cleanMergeOf(whole).map((section) => contentOf(section, stage !== 'merge'));
  const { lines, status = 'unresolved' } = chunks[0] ?? {};
  if (
    !lines ||
    sameLines(
      lines,
      contents.flatMap(({ result }) => result),
    )
  )
    return contents;
  const chunk = { index: 0, status, filled: true, proposed: false };
  return [{ ...contentOf({ ...whole, fold: null }, true), result: lines, chunk }];
}

/** The blocks, with one empty block in place of each fold that is not open. */
export function fold(blocks: readonly Block[], opened: ReadonlySet<number>): Block[] {
  const shown: Block[] = [];
  for (const block of blocks) {
    const last = shown.at(-1);
    if (block.fold === null || opened.has(block.fold)) shown.push(block);
    else if (last?.fold === block.fold) last.hidden?.push(block);
    else shown.push({ ...block, local: [], base: [], result: [], remote: [], hidden: [block] });
  }
  return shown;
}

/** Whether this panel is a side, and that side changed these lines. */
export function isChangedIn(block: Block, panel: PanelName): boolean {
  return panel !== 'result' && block.base !== block[panel] && !sameLines(block.base, block[panel]);
}

export function foldLabel({ hidden = [] }: Block, panel: PanelName): string {
  const lines = hidden.reduce((sum, block) => sum + block[panel].length, 0);
  const changes = hidden.filter((block) => isChangedIn(block, panel)).length;
  return t('unfold', { lines, changes });
}
