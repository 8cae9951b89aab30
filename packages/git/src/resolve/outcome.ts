import { assemble, chunksOf } from '@mergerace/shared/merge/merge';
import { type FileSuggestion, fileConfidence } from '@mergerace/shared/resolver/file';
import type { Suggestion } from '@mergerace/shared/resolver/suggestion';
import type { Fault } from '@mergerace/shared/resolver/verify/fault';
import { findFaults } from '../syntax/faults.ts';
import { isEdited } from './markers.ts';

export interface Outcome extends FileSuggestion {
  /** The best guess, free of markers. */
  content: string;
  confidence: number;
  strategy: string;
  reasoning: string;
  resolved: boolean;
  /** The chunks that are under the threshold or have failed the check, by index. */
  unsure: ReadonlySet<number>;
  /** What is wrong with the best guess. */
  faults: Fault[];
  /** Why the agent gave no answer, so that the built-in one stands. */
  agentFailure?: string;
}

export function toOutcome(draft: FileSuggestion, unsure: ReadonlySet<number>, faults: Fault[] = []): Outcome {
  const { regions, suggestions, write } = draft;
  const distinct = (read: (suggestion: Suggestion) => string) => [...new Set(suggestions.map(read))];
  return {
    regions,
    suggestions,
    write,
    unsure,
    faults,
    resolved: !unsure.size && !faults.length,
    content: write(assemble(regions, (chunk, index) => suggestions[index]?.lines ?? chunk.local)),
    confidence: fileConfidence(suggestions),
    strategy: distinct(({ strategy }) => strategy).join('+') || 'clean',
    reasoning: distinct(({ reason }) => reason).join(' ') || 'The sides changed different lines.',
  };
}

/** Checks the file as a whole, and takes all confidence from each chunk that may have caused a fault. */
export async function judge(path: string, draft: FileSuggestion, threshold: number): Promise<Outcome> {
  const { regions, suggestions } = draft;
  const chunks = chunksOf(regions);
  const check = async (proposed: Suggestion[]) =>
    (await findFaults({ path, regions }, proposed)).filter(({ chunk = -1 }) => !isEdited(chunks[chunk]));
  const faults = await check(suggestions);
  const unsure = new Set([
    ...chunks.flatMap((chunk, index) =>
      isEdited(chunk) || (suggestions[index]?.confidence ?? 0) < threshold ? [index] : [],
    ),
    ...faults.flatMap(({ chunk }) => chunk ?? []),
  ]);

  // The sure chunks are not to blame if the fault goes away when the others take one side.
  const isCuredBy = async (side: 'local' | 'remote'): Promise<boolean> => {
    const taken = suggestions.map((suggestion, index) =>
      unsure.has(index) ? { ...suggestion, lines: chunks[index]?.[side] ?? [] } : suggestion,
    );
    return !(await check(taken)).some(isOfWholeFile);
  };
  if (faults.some(isOfWholeFile) && unsure.size < chunks.length) {
    const isCured = unsure.size > 0 && ((await isCuredBy('local')) || (await isCuredBy('remote')));
    if (!isCured) for (const index of chunks.keys()) unsure.add(index);
  }
  const doubted = suggestions.map((suggestion, index) =>
    unsure.has(index) && suggestion.confidence >= threshold ? { ...suggestion, confidence: 0 } : suggestion,
  );
  return toOutcome({ ...draft, suggestions: doubted }, unsure, faults);
}

const isOfWholeFile = ({ chunk }: Fault) => chunk === undefined;
