import type { Lines } from '@mergerace/shared/merge/lines';
import type { Region, Side } from '@mergerace/shared/merge/merge';
import type { Choice, Step } from './choice.ts';

/** A contest over a whole file. */
export interface FileConflict {
  kind:
    | 'modify/delete'
    | 'add/add'
    | 'rename/rename'
    | 'rename/delete'
    | 'rename/edit'
    | 'binary'
    | 'generated'
    | 'notebook';
  /** The unmerged paths that one choice settles. */
  paths: string[];
  /** What each side did, as the rest of a sentence: `deleted it`. */
  did: Record<Side, string>;
  note?: string;
  choices: Choice[];
  /** The change that a deletion would lose. */
  edit?: { base: Lines; edited: Lines };
  /** A notebook's merge, and the text of the notebook that has some cells. */
  cells?: { regions: Region[]; write(lines: Lines): string };
}

export const add = (path: string): Step => ({ type: 'add', path });
export const remove = (path: string): Step => ({ type: 'remove', path });
