// The built-in resolver against what maintainers committed: score, calibration, speed and scaling.
// Usage: node tests/bench/resolver.ts [CASES_DIR]. docs/resolver.md describes the folder.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { DEFAULTS } from '@mergerace/git/agent/defaults';
import { Pipeline } from '@mergerace/git/resolve/pipeline';
import { diff } from '@mergerace/shared/merge/diff';
import { type Lines, toLines, toText } from '@mergerace/shared/merge/lines';
import { chunksOf } from '@mergerace/shared/merge/merge';
import {
  DEFAULT_THRESHOLD,
  GUESS_CONFIDENCE,
  risksOf,
  toConfidence,
} from '@mergerace/shared/resolver/confidence';
import { type FileSuggestion, fileConfidence } from '@mergerace/shared/resolver/file';
import { factsOf } from '@mergerace/shared/resolver/file-facts';
import type { Texts } from '@mergerace/shared/resolver/layout';
import { BASE_WEIGHT, RISK_WEIGHTS, STRATEGY_WEIGHTS } from '@mergerace/shared/resolver/weights';

type File = Texts & { path: string };

interface Case {
  repository: string;
  file: File;
  committed: string;
}

interface Sample {
  strategy: string;
  /** By name of weight: 1 for the base and the strategy, and the size of each risk. */
  inputs: [name: string, value: number][];
  matches: boolean;
  guess: boolean;
}

interface Trial {
  repository: string;
  right: boolean;
  confidence: number;
  /** The check of the result found a fault, so no confidence resolves it. */
  faulty: boolean;
  editedOutside: boolean;
  samples: Sample[];
}

type Weights = Record<string, number>;

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
const percent = (part: number, whole: number): string =>
  whole ? `${((100 * part) / whole).toFixed(1)}%` : '';
const share = <T>(items: T[], test: (item: T) => boolean) => percent(items.filter(test).length, items.length);
const squeeze = (text: string): string => text.replace(/[ \t-\r]+/g, '');

function printTable<T>(title: string, groups: Iterable<[string, T]>, row: (group: T) => object): void {
  console.log(`\n${title}`);
  console.table(Object.fromEntries([...groups].map(([name, group]) => [name, row(group)])));
}

/** The pause lets the memory of earlier trees be freed. */
async function inTurn<C, T>(items: C[], visit: (item: C) => Promise<T>): Promise<T[]> {
  const results: T[] = [];
  for (const item of items) {
    results.push(await visit(item));
    await setImmediate();
  }
  return results;
}

// Judging

function loadCases(root: string): Case[] {
  const metas = readdirSync(root, { recursive: true, encoding: 'utf8' }).filter(
    (name) => basename(name) === 'meta.json',
  );
  return metas.sort().flatMap((name) => {
    const { path, discards_a_parent } = JSON.parse(readFileSync(join(root, name), 'utf8'));
    if (discards_a_parent) return [];
    const read = (version: string) =>
      readFileSync(join(root, dirname(name), version + (extname(path) || '.txt')), 'utf8');
    const file = { path, base: read('base'), local: read('local'), remote: read('remote') };
    return [{ repository: dirname(dirname(name)), file, committed: read('resolved') }];
  });
}

/** As `merge-file` does it, with the check of the result. No threshold, so that each chunk keeps its confidence. */
function resolve(file: File) {
  return new Pipeline({ ...DEFAULTS, confidenceThreshold: 0 }).resolve(file);
}

/** Where the commit departs from the best guess: in or beside which chunks, and whether anywhere else. */
function locateMisses({ regions, suggestions }: FileSuggestion, committed: string) {
  const squeezed = (lines: Lines) => lines.map(squeeze).filter(Boolean);
  const guess: string[] = [];
  const spans: { from: number; to: number }[] = [];
  for (const region of regions) {
    const from = guess.length;
    guess.push(
      ...squeezed(region.kind === 'context' ? region.merged : (suggestions[spans.length]?.lines ?? [])),
    );
    if (region.kind === 'chunk') spans.push({ from, to: guess.length });
  }
  const truth = squeezed(toLines(committed));
  const misses = diff(guess, truth).filter(
    ({ from, to, afterFrom, afterTo }) =>
      guess.slice(from, to).join('') !== truth.slice(afterFrom, afterTo).join(''),
  );
  const touch = (a: (typeof spans)[number], b: typeof a) => a.from <= b.to && b.from <= a.to;
  return {
    inChunk: spans.map((span) => misses.some((miss) => touch(miss, span))),
    outside: misses.some((miss) => !spans.some((span) => touch(miss, span))),
  };
}

async function judge({ repository, file, committed }: Case): Promise<Trial> {
  const found = await resolve(file);
  const { regions, suggestions } = found;
  const right = squeeze(found.content) === squeeze(committed);
  const missed = right ? undefined : locateMisses(found, committed);
  const facts = factsOf({ path: file.path, regions });
  const samples = chunksOf(regions).map((chunk, index): Sample => {
    const { strategy = '', lines = [], guess = false } = suggestions[index] ?? {};
    const inputs: Sample['inputs'] = [
      ['base', 1],
      [strategy, 1],
      ...Object.entries(risksOf(chunk, lines, facts)),
    ];
    return { strategy, inputs, guess, matches: !missed?.inChunk[index] };
  });
  const confidence = fileConfidence(suggestions);
  return {
    repository,
    right,
    confidence,
    faulty: found.faults.length > 0,
    editedOutside: missed?.outside ?? false,
    samples,
  };
}

// Calibrating

/** A wrong merge costs more than an open one, so the risks that lie outside a chunk count this much more than fitted. */
const CAUTION = 3;

const logOdds = ({ inputs }: Sample, weights: Weights): number =>
  sum(inputs.map(([name, value]) => value * (weights[name] ?? 0)));

/** Logistic regression on whether the file is right, with a unit ridge, by a Newton step on one weight at a time. */
function fit(trials: Trial[]): Weights {
  // Only a file without a guess can be resolved, so only such files show how often that is right.
  const fitting = trials.filter(({ faulty, samples }) => !faulty && !samples.some(({ guess }) => guess));
  // The files of one repository share its habits, so together they count as the square root of their number.
  const groups = [...Map.groupBy(fitting, ({ repository }) => repository).values()];
  const scale = fitting.length / sum(groups.map(({ length }) => Math.sqrt(length)));
  const rows = groups.flatMap((group) =>
    group.flatMap(({ samples, right }) =>
      samples.map(({ inputs }) => ({
        inputs,
        target: Number(right),
        count: scale / Math.sqrt(group.length) / samples.length,
        logOdds: 0,
      })),
    ),
  );
  const cells = rows.flatMap((row) => row.inputs.map(([name, value]) => ({ row, name, value })));
  const columns = Map.groupBy(cells, ({ name }) => name);
  const weights: Weights = {};
  for (let round = 0; round < 200; round++) {
    for (const [name, column] of columns) {
      const weight = weights[name] ?? 0;
      let [slope, curve] = [-weight, 1];
      for (const { row, value } of column) {
        const chance = 1 / (1 + Math.exp(-row.logOdds));
        slope += row.count * value * (row.target - chance);
        curve += row.count * value ** 2 * chance * (1 - chance);
      }
      weights[name] = weight + slope / curve;
      for (const { row, value } of column) row.logOdds += (value * slope) / curve;
    }
  }
  for (const name of ['rewriting', 'spread']) weights[name] = CAUTION * (weights[name] ?? 0);
  return weights;
}

/** The same trials, each with the confidence that the other repositories alone would give it. */
function leaveOneOut(trials: Trial[]): Trial[] {
  return [...Map.groupBy(trials, ({ repository }) => repository)].flatMap(([left, own]) => {
    const weights = fit(trials.filter(({ repository }) => repository !== left));
    return own.map((trial) => ({
      ...trial,
      confidence: Math.min(
        1,
        ...trial.samples.map((sample) =>
          sample.guess ? GUESS_CONFIDENCE : toConfidence(logOdds(sample, weights)),
        ),
      ),
    }));
  });
}

function score(trials: Trial[], threshold = DEFAULT_THRESHOLD) {
  const resolved = trials.filter(({ confidence, faulty }) => confidence >= threshold && !faulty);
  return {
    files: trials.length,
    'best guess right': share(trials, ({ right }) => right),
    resolved: percent(resolved.length, trials.length),
    'of those, right': share(resolved, ({ right }) => right),
  };
}

function printCalibration(title: string, trials: Trial[]): void {
  const band = ({ confidence }: Trial): string => {
    const tenths = Math.min(Math.floor(confidence * 10), 9);
    return tenths < 4 ? 'under 0.40' : `0.${tenths}0 to 0.${tenths}9`;
  };
  const sorted = trials.filter(({ faulty }) => !faulty).toSorted((a, b) => a.confidence - b.confidence);
  printTable(title, Map.groupBy(sorted, band), (group) => ({
    files: group.length,
    'mean confidence': percent(sum(group.map(({ confidence }) => confidence)), group.length),
    right: share(group, ({ right }) => right),
  }));
}

function printAccuracy(trials: Trial[]): void {
  const unseen = leaveOneOut(trials);
  const byRepository = Map.groupBy(trials, ({ repository }) => repository);
  printTable('Score', [...byRepository, ['all', trials], ['all, each left out of its fit', unseen]], score);
  console.log(`Edited outside the chunks too: ${share(trials, ({ editedOutside }) => editedOutside)}`);
  const thresholds = [0.5, 0.6, 0.7, 0.8, 0.9].map((at): [string, number] => [`${at}`, at]);
  printTable('By threshold', thresholds, (at) => score(trials, at));
  printCalibration('Calibration, with the weights of weights.ts', trials);
  printCalibration('Calibration, leaving one repository out at a time', unseen);

  const fitted = fit(trials);
  const weights = Object.entries({ base: BASE_WEIGHT, ...STRATEGY_WEIGHTS, ...RISK_WEIGHTS });
  printTable(
    'Weights. To calibrate again, copy the fitted ones to weights.ts',
    weights.map(([name, weight]) => [name, { name, weight }]),
    ({ name, weight }) => ({ weight, fitted: Number((fitted[name] ?? 0).toFixed(2)) }),
  );
  const samples = trials.flatMap((trial) => trial.samples);
  printTable(
    'Strategies',
    Map.groupBy(samples, ({ strategy }) => strategy),
    (own) => ({
      chunks: own.length,
      guesses: own.filter(({ guess }) => guess).length,
      match: share(own, ({ matches }) => matches),
    }),
  );
}

// Timing

/**
 * Each file's median over several rounds, in milliseconds of CPU time: other work on the machine would count on a clock.
 * A round takes every file, so that none finds its trees still parsed.
 */
async function time(files: File[], rounds: number): Promise<number[]> {
  const once = async (file: File) => {
    const start = process.cpuUsage();
    await resolve(file);
    const { user, system } = process.cpuUsage(start);
    return (user + system) / 1000;
  };
  const times = await inTurn([...Array(rounds)], () => inTurn(files, once));
  return files.map(
    (_, index) => times.map((round) => round[index] ?? 0).sort((a, b) => a - b)[rounds >> 1] ?? 0,
  );
}

async function printSpeed(cases: Case[]): Promise<void> {
  const times = (
    await time(
      cases.map(({ file }) => file),
      3,
    )
  ).sort((a, b) => a - b);
  const at = (rank: number) => `${times[Math.ceil(rank * times.length) - 1]?.toFixed(1)} ms`;
  console.log(`\nA file takes: median ${at(0.5)}, p99 ${at(0.99)}, at most ${at(1)}`);
}

/** Each gives the n-th part of a file, in its three versions. */
const SHAPES: Record<string, (n: number) => Record<keyof Texts, Lines>> = {
  'many chunks.js': (n) => {
    const part = (name: string, ...more: string[]) => [
      `function step${n}(${name}) {`,
      `  log(${name}, ${n});`,
      ...more,
      `  return next${n}(${name});`,
      '}',
      '',
    ];
    return { base: part(`a${n}`), local: part(`b${n}`), remote: part(`a${n}`, `  check(a${n});`) };
  },
  'one chunk.js': (n) => ({ base: [`f${n}(a, b);`], local: [`f${n}(x, b);`], remote: [`f${n}(a, y);`] }),
  'one table.toml': (n) => ({ base: [`p${n} = "1.0"`], local: [`p${n} = "1.1"`], remote: [`p${n} = "1.2"`] }),
  'CHANGELOG.md': (n) => ({
    base: [],
    local: [`# 2.${1e5 - n}`, `- a${n}`],
    remote: [`# 1.${1e5 - n}`, `- b${n}`],
  }),
};

async function printScaling(): Promise<void> {
  const rows: [string, number[]][] = [];
  for (const [path, part] of Object.entries(SHAPES)) {
    const make = (size: number): File => {
      const parts = Array.from({ length: size }, (_, n) => part(n));
      const text = (version: keyof Texts) => toText(parts.flatMap((versions) => versions[version]));
      return { path, base: text('base'), local: text('local'), remote: text('remote') };
    };
    rows.push([path, await time([make(5000), make(500)], 5)]);
  }
  printTable('Scaling, on synthetic files', rows, ([large = 0, small = 0]) => ({
    '500 parts': `${small.toFixed(1)} ms`,
    '5,000 parts': `${large.toFixed(1)} ms`,
    ratio: Number((large / small).toFixed(1)),
  }));
}

const [root] = process.argv.slice(2);
if (root) {
  const cases = loadCases(root);
  if (!cases.length) throw new Error(`No cases under ${root}`);
  printAccuracy(await inTurn(cases, judge));
  await printSpeed(cases);
}
await printScaling();
