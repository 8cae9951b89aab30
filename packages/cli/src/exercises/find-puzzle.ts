import { findInPack, playable } from '@mergerace/server/packs/pack';
import { readSnippets } from '@mergerace/server/packs/snippets';
import { PATHS } from '@mergerace/server/paths';
import { InputError } from '@mergerace/shared/input-error';
import { generate } from '@mergerace/shared/puzzle/generator/generate';
import { nameOf } from '@mergerace/shared/puzzle/generator/snippet';
import type { Puzzle } from '@mergerace/shared/puzzle/puzzle';
import type { OneFileTier } from '@mergerace/shared/puzzle/tiers';

const GENERATED = /^generated:([^:]+):([1-4]|clean):(.+)$/;

/** The puzzle that an id names: a generated one, one of `pack`, or else one of the built-in pack. */
export function findPuzzle(id: string, pack?: string, warn?: (warnings: string[]) => void): Puzzle {
  if (id.startsWith('generated:')) return regenerate(id);
  const entry = findInPack(pack ?? PATHS.puzzles, id);
  warn?.(entry?.file.warnings ?? []);
  if (entry) return playable(entry);
  throw new InputError(
    pack
      ? `${pack} has no puzzle "${id}". "mergerace pack list" lists a pack's puzzles.`
      : `There is no built-in puzzle "${id}". "mergerace pack list" lists them. For another pack, add --pack DIR.`,
  );
}

function regenerate(id: string): Puzzle {
  const [, name, tier, seed] = GENERATED.exec(id) ?? [];
  if (!seed)
    throw new InputError(
      `"${id}" is not of the form generated:NAME:TIER:SEED, with a tier of 1 to 4 or "clean".`,
    );
  const snippet = readSnippets().find((candidate) => nameOf(candidate) === name);
  if (!snippet) throw new InputError(`This version of Mergerace generates no puzzles named "${name}".`);
  return tier === 'clean'
    ? generate(snippet, 1, seed, 'clean')
    : generate(snippet, Number(tier) as OneFileTier, seed);
}
