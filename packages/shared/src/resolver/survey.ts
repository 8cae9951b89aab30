import { assemble } from '../merge/merge.ts';
import { namesUsed } from './names.ts';
import type { Conflict } from './suggestion.ts';

/** What is known of the whole file, worked out once for all of its chunks. */
export interface Survey {
  path: string;
  contextNames: ReadonlySet<string>;
}

export function survey({ path, regions }: Conflict): Survey {
  return { path, contextNames: namesUsed(assemble(regions, () => [])) };
}
