import { cpSync, existsSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readPack } from '@mergerace/server/packs/pack';
import { provePack } from '@mergerace/server/packs/prove';
import { PATHS } from '@mergerace/server/paths';
import { InputError } from '@mergerace/shared/input-error';
import { PuzzleFile } from '@mergerace/shared/puzzle/puzzle-file';
import { shellPath } from '@mergerace/shared/shell';
import { z } from 'zod';
import { printWarnings } from './exercises/terminal.ts';

interface Flags {
  json?: boolean;
}

export async function check(folder: string | undefined, { json }: Flags): Promise<void> {
  const { proofs, warnings } = await provePack(readPack(folder ?? PATHS.puzzles));
  printWarnings(warnings);
  const failed = proofs.filter(({ problems }) => problems.length);
  if (failed.length) process.exitCode = 1;
  if (json) return console.log(JSON.stringify(proofs));
  for (const { problems } of failed) console.log(problems.join('\n'));
  console.log(`${proofs.length - failed.length} of ${proofs.length} puzzles proven`);
}

export function list(folder: string | undefined, { json }: Flags): void {
  const { entries, warnings } = readPack(folder ?? PATHS.puzzles);
  printWarnings(warnings);
  const puzzles = entries.map(({ puzzle: { id, tier, concepts, title } }) => ({ id, tier, concepts, title }));
  if (json) console.log(JSON.stringify(puzzles));
  else {
    const width = Math.max(...puzzles.map(({ id }) => id.length));
    for (const { id, tier, concepts } of puzzles)
      console.log(`${id.padEnd(width)}  tier ${tier}  ${concepts.join(', ')}`);
  }
}

export function create(folder: string): void {
  if (existsSync(folder) && (!statSync(folder).isDirectory() || readdirSync(folder).length))
    throw new InputError(`${folder} is already there, and is not an empty folder. Name a new one.`);
  cpSync(PATHS.starterPack, folder, { recursive: true });
  const schema = z.toJSONSchema(PuzzleFile, { io: 'input', target: 'draft-7' });
  writeFileSync(join(folder, 'puzzle.schema.json'), `${JSON.stringify(schema, null, 2)}\n`);
  console.log(`Started a pack in ${folder}, with one puzzle to copy.`);
  const word = shellPath(folder);
  console.log(`  Prove it:  mergerace pack check ${word}\n  Play it:   mergerace serve --pack ${word}`);
}
