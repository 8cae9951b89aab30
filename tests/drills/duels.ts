import { readDuels } from '@mergerace/server/packs/duels';
import { describePairs, proveDuels } from '@mergerace/server/packs/prove-duel';
import { PATHS } from '@mergerace/server/paths';

export async function proveBuiltInDuels() {
  const proofs = await proveDuels(readDuels(PATHS.puzzles));
  const failed = proofs.filter(({ problems }) => problems.length);
  for (const { problems } of failed) console.log(problems.join('\n'));
  if (failed.length) process.exitCode = 1;
  const pairs = describePairs(proofs.flatMap(({ rounds }) => rounds));
  console.log(`duels ${proofs.length - failed.length}/${proofs.length}: ${pairs}`);
}
