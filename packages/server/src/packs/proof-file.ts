import { hash } from 'node:crypto';
import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { CommandRun } from '@mergerace/shared/puzzle/command';
import type { Outcome } from '@mergerace/shared/puzzle/key';
import type { Puzzle } from '@mergerace/shared/puzzle/puzzle';
import type { Verdict } from '@mergerace/shared/puzzle/verdict';
import { z } from 'zod';
import { type Folder, onDisk } from './folder.ts';
import { type Trial, trialsOf } from './trials.ts';

const PROOF_FORMAT = 1;

const StoredVerdict = z.object({
  passed: z.boolean(),
  checks: z.array(
    z.object({
      name: z.string(),
      failure: z.object({ expected: z.string(), actual: z.string() }).optional(),
    }),
  ),
  fault: z.object({ kind: z.enum(['crash', 'time', 'output']), message: z.string() }).optional(),
});

const ProofFile = z.object({
  format: z.literal(PROOF_FORMAT),
  runs: z.array(z.object({ hash: z.string(), verdict: StoredVerdict })),
});

/** Where in a pack a puzzle's proof is kept. */
export function proofName(id: string): string {
  return `proofs/${id}.json`;
}

/** Of all that a verdict depends on. Which side a check is for is no part of that. */
function hashOf({ run, seconds, files, checks }: CommandRun): string {
  const expected = checks.map(({ name, expect, throws }) => [name, expect, throws]);
  const sorted = Object.entries(files).sort(([a], [b]) => (a < b ? -1 : 1));
  return hash('sha256', JSON.stringify([run, seconds, sorted, expected]));
}

/** The stored outcome of each of a puzzle's trials, or else what is wrong with its proof. */
export function readProof(where: Folder | string, puzzle: Puzzle): Outcome[] | string {
  const folder = typeof where === 'string' ? onDisk(where) : where;
  const trials = trialsOf(puzzle);
  const name = proofName(puzzle.id);
  if (folder.sizeOf(name) === undefined) return 'this puzzle has no proof yet';
  const stored = ProofFile.safeParse(readJson(folder.read(name))).data;
  if (!stored) return `its proof, ${join(folder.path, name)}, is damaged or from a newer Mergerace`;

  const verdicts = new Map(stored.runs.map((run) => [run.hash, run.verdict]));
  const outcomes: Outcome[] = [];
  for (const { text, isSide, run } of trials) {
    const verdict = verdicts.get(hashOf(run));
    if (!verdict) return 'its proof is stale, because the puzzle has changed since';
    outcomes.push({ text, isSide, verdict });
  }
  return outcomes;
}

function readJson(bytes: Uint8Array): unknown {
  const text = new TextDecoder().decode(bytes);
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** A run takes one line, so that a diff shows which outcomes changed. */
export function writeProof(folder: string, puzzle: Puzzle, runs: (Trial & { verdict: Verdict })[]): void {
  const path = join(folder, proofName(puzzle.id));
  const lines = runs.map(({ name, run, verdict }) =>
    JSON.stringify({ of: name, verdict, hash: hashOf(run) }),
  );
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}.part`, `{"format":${PROOF_FORMAT},"runs":[\n${lines.join(',\n')}\n]}\n`);
  renameSync(`${path}.part`, path);
}
