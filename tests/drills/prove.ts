// Holds every curated puzzle, and 1,000 seeds a tier, against real git and against its checks.
import { swapSides } from '@mergerace/shared/puzzle/swap';
import { TIERS } from '@mergerace/shared/puzzle/tiers';
import { audit, auditTyping } from '../support/audit.ts';
import { builtIn, dealMany, runChecks } from '../support/simulation.ts';

const seeds = Number(process.argv[2] ?? 1000);
const groups = {
  curated: builtIn.curated,
  ...Object.fromEntries(TIERS.map((tier) => [`tier ${tier}`, dealMany(tier, seeds, 'generated')])),
};

const figures = [];
for (const [name, puzzles] of Object.entries(groups)) {
  let sound = 0;
  for (const puzzle of puzzles) {
    const problems = await audit(puzzle, runChecks);
    if (puzzle.source === 'curated')
      problems.push(
        ...(await audit(swapSides(puzzle), runChecks)),
        ...(await auditTyping(puzzle, runChecks)),
      );
    if (problems.length) console.log(`${puzzle.id}: ${problems.join('\n  ')}`);
    else sound++;
  }
  if (sound < puzzles.length) process.exitCode = 1;
  figures.push(`${name} ${sound}/${puzzles.length}`);
}
console.log(figures.join(', '));
