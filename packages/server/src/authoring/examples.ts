import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Draft, Example } from '@mergerace/shared/authoring/draft';
import { PACK_FORMAT } from '@mergerace/shared/puzzle/puzzle-file';
import { PATHS } from '../paths.ts';
import { toDraft } from './draft-file.ts';

const FILES: Record<Example, string> = {
  python: join(PATHS.starterPuzzles, 'python.yaml'),
  javascript: join(PATHS.starterPack, 'first-puzzle.yaml'),
  typescript: join(PATHS.starterPuzzles, 'typescript.yaml'),
};

/** The puzzle that `pack new` starts with. */
export function exampleDraft(example: Example): Draft | undefined {
  return toDraft(readFileSync(FILES[example], 'utf8'), PACK_FORMAT);
}
