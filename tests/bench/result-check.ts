// The check of a result, on real conflicts: how often it objects to what maintainers committed, and what it stops.
// Usage: node tests/bench/result-check.ts CASES_DIR [KIND]. With a kind of fault, it lists the objections.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import { readWholeFile } from '@mergerace/git/agent/whole-file';
import { toText } from '@mergerace/shared/merge/lines';
import { assemble } from '@mergerace/shared/merge/merge';
import { DEFAULT_THRESHOLD } from '@mergerace/shared/resolver/confidence';
import { fileConfidence, suggestFile } from '@mergerace/shared/resolver/file';
import { checkResult } from '@mergerace/shared/resolver/verify/check';
import { parserFor } from '@mergerace/syntax/parser';

const [root = '', listed] = process.argv.slice(2);
const squeeze = (text: string) => text.replace(/\s+/g, '');
const table: Record<string, Record<string, number>> = {};

function count(row: string, kinds: string[]): void {
  table[row] ??= {};
  const cells = table[row];
  for (const column of ['files', ...(kinds.length ? ['any fault'] : []), ...new Set(kinds)])
    cells[column] = (cells[column] ?? 0) + 1;
}

for (const name of readdirSync(root, { recursive: true, encoding: 'utf8' }).sort()) {
  if (basename(name) !== 'meta.json') continue;
  const { path, discards_a_parent } = JSON.parse(readFileSync(join(root, name), 'utf8'));
  if (discards_a_parent) continue;
  const read = (version: string) =>
    readFileSync(join(root, dirname(name), version + (extname(path) || '.txt')), 'utf8');
  const parse = await parserFor(path);
  const { regions, suggestions } = suggestFile({
    path,
    parse,
    base: read('base'),
    local: read('local'),
    remote: read('remote'),
  });
  const judge = (row: string, proposed: typeof suggestions): void => {
    const faults = checkResult({ path, regions, parse }, proposed);
    count(
      row,
      faults.map(({ kind }) => kind),
    );
    for (const { kind, reason, chunk = -1 } of faults)
      if (listed === kind || listed === 'all')
        console.log(row, dirname(name), path, proposed[chunk]?.strategy ?? '', reason);
  };

  // Only a commit that left the context alone can be cut into resolutions.
  const committed = readWholeFile(read('resolved'), regions);
  if (committed)
    judge(
      'committed',
      committed.map((lines) => ({ lines, confidence: 1, strategy: 'commit', reason: '' })),
    );
  if (fileConfidence(suggestions) < DEFAULT_THRESHOLD) continue;
  const guess = toText(assemble(regions, (_, index) => suggestions[index]?.lines ?? []));
  judge(squeeze(guess) === squeeze(read('resolved')) ? 'sure and right' : 'sure and wrong', suggestions);
}
console.table(table);
