// Holds every curated puzzle, and 1,000 seeds a tier (100 in Python), against real git and against its checks.
// Each verdict on curated Python, and on the first of the generated, is also held against the machine's python3.
import { isWhole } from '@mergerace/shared/puzzle/puzzle';
import { swapSides } from '@mergerace/shared/puzzle/swap';
import { ONE_FILE_TIERS } from '@mergerace/shared/puzzle/tiers';
import { audit, auditTyping } from '../support/audit.ts';
import { builtIn, dealMany, runChecks } from '../support/simulation.ts';
import { rerunProofs } from './commands.ts';
import { proveBuiltInDuels } from './duels.ts';
import { againstSystemPython } from './system-python.ts';
import { proveWholeMerges } from './whole.ts';

const GENERATED_AGAINST_PYTHON = 25;

const seeds = Number(process.argv[2] ?? 1000);
const groups = {
  curated: builtIn.curated,
  ...Object.fromEntries(ONE_FILE_TIERS.map((tier) => [`tier ${tier}`, dealMany(tier, seeds, 'generated')])),
  // Python is far slower to run.
  ...Object.fromEntries(
    ONE_FILE_TIERS.map((tier) => [
      `Python tier ${tier}`,
      dealMany(tier, Math.ceil(seeds / 10), 'generated', 'python'),
    ]),
  ),
};

const python = againstSystemPython(runChecks);
const figures = [];
for (const [name, puzzles] of Object.entries(groups)) {
  let sound = 0;
  for (const [index, puzzle] of puzzles.entries()) {
    const isCompared = puzzle.source === 'curated' || index < GENERATED_AGAINST_PYTHON;
    const problems = await audit(puzzle, isCompared ? python.runChecks : runChecks);
    problems.push(...python.disagreements.splice(0));
    // The sides of a rebase of several commits cannot be swapped.
    if (puzzle.source === 'curated' && puzzle.stops.length === 1)
      problems.push(...(await audit(swapSides(puzzle), runChecks)));
    if (puzzle.source === 'curated' && !isWhole(puzzle))
      problems.push(...(await auditTyping(puzzle, runChecks)));
    if (problems.length) console.log(`${puzzle.id}: ${problems.join('\n  ')}`);
    else sound++;
  }
  if (sound < puzzles.length) process.exitCode = 1;
  figures.push(`${name} ${sound}/${puzzles.length}`);
}
console.log(figures.join(', '));
console.log(`${python.version} agrees with ${python.agreed} of ${python.compared} Python verdicts`);
await proveWholeMerges();
await proveBuiltInDuels();
await rerunProofs(builtIn.curated);
