import { FILE_REASONS, type ImportCounts, MERGE_REASONS } from '@mergerace/git/import/counts';
import type { Period } from '@mergerace/git/import/history';
import { importPack } from '@mergerace/git/import/import';
import { InputError } from '@mergerace/shared/input-error';
import { shellPath } from '@mergerace/shared/shell';

interface Flags extends Period {
  out: string;
  count?: number;
  path?: string[];
  exclude?: string[];
  all?: boolean;
  wholeMerges?: boolean;
  json?: boolean;
}

const CLEAR_LINE = '\r\x1b[K';

export async function importRepository(repo: string, { out, path, json, ...limits }: Flags): Promise<void> {
  const counts = await importPack(repo, out, { ...limits, paths: path, onProgress: showProgress }).finally(
    () => {
      if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
    },
  );
  if (json) console.log(JSON.stringify(counts));
  else {
    console.log(`Merges looked at: ${counts.merges}`);
    listDropped('Merges left out, because they', MERGE_REASONS, counts.droppedMerges);
    listDropped(
      'Merges left out, because their conflicts are in files that',
      FILE_REASONS,
      counts.droppedMerges,
    );
    const files = limits.wholeMerges
      ? 'Cleanly merged files left out of the kept merges'
      : 'Conflicted files left out';
    listDropped(`${files}, because they`, FILE_REASONS, counts.droppedFiles);
  }
  if (!counts.puzzles)
    throw new InputError(
      `${repo} has no conflict that can be played, so no pack was written.${limits.all ? '' : ' --all is less strict.'}`,
    );
  if (json) return;
  console.log(`Wrote ${counts.puzzles} ${counts.puzzles === 1 ? 'puzzle' : 'puzzles'} to ${out}`);
  console.log("The pack holds the repository's code, under its licence.");
  console.log(`  Play it:  mergerace serve --pack ${shellPath(out)}`);
}

/** A terminal gets one line that changes. A log gets a line for each tenth of the way. */
function showProgress({ merges, puzzles }: ImportCounts, total: number): void {
  const line = `Replaying merge ${merges} of ${total}; puzzles so far: ${puzzles}`;
  if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE + line);
  else if ((merges - 1) % Math.ceil(total / 10) === 0) console.error(line);
}

function listDropped(
  heading: string,
  reasons: Record<string, string>,
  counts: Partial<Record<string, number>>,
): void {
  const lines = Object.entries(reasons).flatMap(([reason, words]) =>
    counts[reason] ? [`${String(counts[reason]).padStart(7)}  ${words}`] : [],
  );
  if (lines.length) console.log([heading, ...lines].join('\n'));
}
