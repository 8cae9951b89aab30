import type { ChunkView } from '@mergerace/shared/match/view';

/** A chunk that the server has not judged. */
export const UNTOUCHED: ChunkView = {
  status: 'unresolved',
  lines: null,
  proposal: null,
  missed: [],
  report: null,
  points: 0,
  hints: [],
  advice: null,
  explanation: null,
};
