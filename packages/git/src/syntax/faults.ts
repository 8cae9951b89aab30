import { assemble } from '@mergerace/shared/merge/merge';
import type { ConflictedFile, Suggestion } from '@mergerace/shared/resolver/suggestion';
import { checkResult } from '@mergerace/shared/resolver/verify/check';
import type { Fault } from '@mergerace/shared/resolver/verify/fault';
import { parserFor } from '@mergerace/syntax/parser';
import { newSyntaxError } from './syntax.ts';

/** `checkResult` with the file's parser, and then the stricter parser that some languages have. */
export async function findFaults(
  { path, regions }: ConflictedFile,
  suggestions: readonly Suggestion[],
): Promise<Fault[]> {
  const faults = checkResult({ path, regions, parse: await parserFor(path) }, suggestions);
  if (faults.some(({ kind }) => kind === 'syntax' || kind === 'duplicate')) return faults;
  const merged = assemble(regions, (_, index) => suggestions[index]?.lines ?? []);
  const error = await newSyntaxError(path, regions, merged);
  return error ? [{ kind: 'syntax', reason: `The file no longer parses: ${error}` }, ...faults] : faults;
}
