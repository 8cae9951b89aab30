import { attemptsAt, firstPassing, mergeTexts } from '@mergerace/shared/duel/attempts';
import {
  changeChecks,
  type Duel,
  type DuelRound,
  jobOf,
  mergeChecks,
  otherPlace,
  PLACES,
} from '@mergerace/shared/duel/duel';
import { chunksOf } from '@mergerace/shared/merge/merge';
import type { RunChecks } from '@mergerace/shared/puzzle/judge';
import type { Check } from '@mergerace/shared/puzzle/key';
import { ContentError } from '@mergerace/shared/puzzle/puzzle-file';
import { describeFailure, type Verdict } from '@mergerace/shared/puzzle/verdict';
import { withRuntimes } from '../grading/runtimes/runtimes.ts';
import type { DuelEntry } from './duels.ts';

/** How many pairs of changes merge in each way. */
export interface Pairs {
  /** Git merges them, and the result passes. */
  clean: number;
  /** Git merges them, and the result fails. The model merge passes. */
  broken: number;
  /** They conflict, and picks or the resolver make a file that passes. */
  picked: number;
  /** They conflict, and a player has to type. The model merge passes. */
  typed: number;
}

export interface DuelProof {
  id: string;
  problems: string[];
  /** One for each round, if there is no problem. */
  rounds: Pairs[];
}

type Run = (text: string, checks: Check[]) => Promise<Verdict>;

export function proveDuels(entries: readonly DuelEntry[]): Promise<DuelProof[]> {
  return withRuntimes(async (runChecks) => {
    const proofs: DuelProof[] = [];
    for (const { duel, file } of entries) {
      const { problems, rounds } = await proveDuel(duel, runChecks);
      proofs.push({ id: duel.id, problems: problems.map((problem) => file.locate(problem)), rounds });
    }
    return proofs;
  });
}

export async function proveDuel(
  duel: Duel,
  runChecks: RunChecks,
): Promise<{ problems: ContentError[]; rounds: Pairs[] }> {
  const run: Run = (text, checks) => runChecks({ ...jobOf(duel.path, text, checks), stopAtFailure: true });
  const problems: ContentError[] = [];
  for (const [index, round] of duel.rounds.entries()) problems.push(...(await proveRound(round, index, run)));

  const rounds: Pairs[] = [];
  if (!problems.length) for (const round of duel.rounds) rounds.push(await mergePairs(duel.path, round, run));
  return { problems, rounds };
}

async function proveRound(round: DuelRound, index: number, run: Run): Promise<ContentError[]> {
  const problems: ContentError[] = [];
  const mustPass = async (text: string, checks: Check[], at: PropertyKey[]): Promise<void> => {
    const verdict = await run(text, checks);
    if (!verdict.passed) problems.push(new ContentError(at, describeFailure(verdict)));
  };
  const mustFail = async (text: string, checks: Check[], at: PropertyKey[], why: string): Promise<void> => {
    if ((await run(text, checks)).passed) problems.push(new ContentError(at, why));
  };

  // A later base is the model merge of the round before.
  if (index === 0) await mustPass(round.base, round.checks, ['base']);
  for (const place of PLACES) {
    const { checks, changes } = round.tickets[place];
    const at = ['rounds', index, 'tickets', place];
    await mustFail(round.base, checks, [...at, 'checks'], 'the base passes them, so there is nothing to do');
    for (const [number, change] of changes.entries()) {
      const here = [...at, 'changes', number];
      await mustPass(change, changeChecks(round, place), here);
      await mustFail(change, round.tickets[otherPlace(place)].checks, here, 'does the other ticket as well');
    }
  }
  await mustPass(round.merged, mergeChecks(round), ['rounds', index, 'merged']);
  return problems;
}

/** A player may edit anywhere, so the model merge is within reach of every pair. This finds which need less. */
async function mergePairs(path: string, round: DuelRound, run: Run): Promise<Pairs> {
  const pairs: Pairs = { clean: 0, broken: 0, picked: 0, typed: 0 };
  const passes = async (text: string): Promise<boolean> => (await run(text, mergeChecks(round))).passed;
  for (const local of round.tickets[0].changes) {
    for (const remote of round.tickets[1].changes) {
      const regions = mergeTexts(round.base, local, remote);
      const found = await firstPassing(attemptsAt(path, regions), passes);
      if (chunksOf(regions).length) pairs[found ? 'picked' : 'typed']++;
      else pairs[found ? 'clean' : 'broken']++;
    }
  }
  return pairs;
}

export function describePairs(rounds: readonly Pairs[]): string {
  const sum = (kind: keyof Pairs): number => rounds.reduce((total, pairs) => total + pairs[kind], 0);
  const conflicts = sum('picked') + sum('typed');
  const all = conflicts + sum('broken') + sum('clean');
  return `${conflicts} of ${all} pairs conflict (${sum('typed')} of them need typing), ${sum('broken')} merge cleanly and break, ${sum('clean')} merge cleanly and pass`;
}
