import { cpSync, existsSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { runCommand } from '@mergerace/git/exercise/run-command';
import { readDuel, readDuels } from '@mergerace/server/packs/duels';
import { type PackEntry, readPack } from '@mergerace/server/packs/pack';
import { writeProof } from '@mergerace/server/packs/proof-file';
import { proveByCommand, provePack } from '@mergerace/server/packs/prove';
import { describePairs, proveDuels } from '@mergerace/server/packs/prove-duel';
import { readCatalogs } from '@mergerace/server/packs/translation/catalog';
import { translationWarnings } from '@mergerace/server/packs/translation/pack-translations';
import { trialsOf } from '@mergerace/server/packs/trials';
import { PATHS } from '@mergerace/server/paths';
import { InputError } from '@mergerace/shared/input-error';
import { languageOf } from '@mergerace/shared/languages/languages';
import { ENGLISH } from '@mergerace/shared/locale';
import { languageOfPuzzle } from '@mergerace/shared/puzzle/deal-language';
import { conflictsOf, firstFile } from '@mergerace/shared/puzzle/puzzle';
import { MANIFEST, PACK_FORMAT, PuzzleFile } from '@mergerace/shared/puzzle/puzzle-file';
import { shellPath } from '@mergerace/shared/shell';
import { z } from 'zod';
import { agrees, canAsk, describeCommand } from './exercises/consent.ts';
import { printLines, printWarnings } from './exercises/terminal.ts';
import { exitOnSignals } from './signals.ts';

interface Flags {
  json?: boolean;
  duels?: boolean;
}

export async function check(path = PATHS.puzzles, { json, duels = true }: Flags): Promise<void> {
  const isDuel = basename(dirname(resolve(path))) === 'duels' && existsSync(path) && statSync(path).isFile();
  const pack = isDuel ? undefined : readPack(path);
  const entries = isDuel ? [readDuel(path)] : duels ? readDuels(path) : [];
  const { proofs, warnings } = pack ? await provePack(pack) : { proofs: [], warnings: [] };
  if (pack) warnings.push(...translationWarnings(pack, [ENGLISH, ...readCatalogs(PATHS.messages).keys()]));
  const duelProofs = await proveDuels(entries);
  printWarnings([...warnings, ...entries.flatMap(({ file }) => file.warnings)]);
  if ([...proofs, ...duelProofs].some(({ problems }) => problems.length)) process.exitCode = 1;
  if (json) return console.log(JSON.stringify([...proofs, ...duelProofs]));

  for (const { id, rounds } of duelProofs) if (rounds.length) console.log(`${id}: ${describePairs(rounds)}`);
  printProofs(duelProofs, 'duels');
  printProofs(proofs, 'puzzles');
}

function printProofs(proofs: readonly { problems: string[] }[], what: string): void {
  const failed = proofs.filter(({ problems }) => problems.length);
  for (const { problems } of failed) console.log(problems.join('\n'));
  if (proofs.length) console.log(`${proofs.length - failed.length} of ${proofs.length} ${what} proven`);
}

/** Stores the outcomes of each puzzle that they do not contradict, and then checks the whole pack. */
export async function prove(folder: string, { yes }: { yes?: boolean }): Promise<void> {
  const commands = readPack(folder).entries.flatMap(({ puzzle, file }) =>
    puzzle.key.command ? { puzzle, file, command: puzzle.key.command } : [],
  );
  if (commands.length) {
    printLines([
      'These commands, and the code in these puzzles, will run on this machine with your rights:',
      ...commands.map(
        ({ puzzle, command }) =>
          `  ${puzzle.id}, ${trialsOf(puzzle).length} times: ${describeCommand(command)}`,
      ),
    ]);
    if (!yes && !canAsk()) throw new InputError('Nothing was run. If you trust this pack, add --yes.');
    if (!yes && !(await agrees('Run them?'))) throw new InputError('Nothing was run.');
  }

  exitOnSignals();
  for (const { puzzle, file } of commands) {
    const { runs, problems } = await proveByCommand(puzzle, runCommand);
    if (problems.length) process.exitCode = 1;
    else writeProof(folder, puzzle, runs);
    printLines([
      ...problems.map((problem) => file.locate(problem)),
      `${puzzle.id}: ${problems.length ? 'nothing' : `${runs.length} outcomes`} stored`,
    ]);
  }
  if (!process.exitCode) await check(folder, {});
}

function summaryOf({ puzzle, commit }: PackEntry) {
  const { id, tier, concepts, title, stops } = puzzle;
  const files = new Set(stops.flatMap((stop) => stop.files.map(({ path }) => path))).size;
  // Git sees no conflict in a merge that is clean but broken.
  const conflicts = [...new Set(conflictsOf(puzzle).map(({ kind }) => kind))].filter(
    (kind) => kind !== 'broken' && kind !== 'broken-tree',
  );
  // Nor does it stop a rebase at a commit that applies cleanly.
  const halts = Math.max(1, new Set(conflictsOf(puzzle).map(({ stop }) => stop)).size);
  const language = languageOfPuzzle(puzzle) ?? languageOf(firstFile(puzzle).path).name;
  return { id, tier, concepts, title, language, files, stops: halts, conflicts, commit };
}

export function list(folder: string | undefined, { json }: Flags): void {
  const { entries, warnings } = readPack(folder ?? PATHS.puzzles);
  printWarnings(warnings);
  const puzzles = entries.map(summaryOf);
  if (json) console.log(JSON.stringify(puzzles));
  else {
    const width = Math.max(...puzzles.map(({ id }) => id.length));
    for (const { id, tier, concepts } of puzzles)
      console.log(`${id.padEnd(width)}  tier ${tier}  ${concepts.join(', ')}`);
  }
}

export function create(folder: string, { language }: { language?: string }): void {
  if (existsSync(folder) && (!statSync(folder).isDirectory() || readdirSync(folder).length))
    throw new InputError(`${folder} is already there, and is not an empty folder. Name a new one.`);
  cpSync(PATHS.starterPack, folder, { recursive: true });
  if (language) writeFileSync(join(folder, MANIFEST), `format: ${PACK_FORMAT}\nname: My pack\n`);
  if (language && language !== 'javascript')
    cpSync(join(PATHS.starterPuzzles, `${language}.yaml`), join(folder, 'first-puzzle.yaml'));
  const schema = z.toJSONSchema(PuzzleFile, { io: 'input', target: 'draft-7' });
  writeFileSync(join(folder, 'puzzle.schema.json'), `${JSON.stringify(schema, null, 2)}\n`);
  console.log(`Started a pack in ${folder}, with one puzzle to copy.`);
  const word = shellPath(folder);
  const verb = readPack(folder).entries.some(({ unproved }) => unproved) ? 'prove' : 'check';
  console.log(`  Prove it:  mergerace pack ${verb} ${word}\n  Play it:   mergerace serve --pack ${word}`);
}
