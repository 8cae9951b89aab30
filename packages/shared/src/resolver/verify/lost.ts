// What a side added must be in the result: as the same line anywhere in the file, or word by word in its chunk.
import type { Lines } from '../../merge/lines.ts';
import { otherSide, SIDES, type Side } from '../../merge/merge.ts';
import { DEFAULT_THRESHOLD } from '../confidence.ts';
import { overlap, without } from '../likeness.ts';
import { once, onceEach } from '../once.ts';
import type { Suggestion } from '../suggestion.ts';
import { toTokens, wordsOf } from '../tokens.ts';
import { compareVersions, findVersion } from '../version.ts';
import { type Fault, quote } from './fault.ts';
import { type Merged, readEach, type WithResult } from './merged.ts';
import { type Tally, tally } from './tally.ts';

/** Part of what a side wrote in a chunk, which the result lacks. */
export interface Loss {
  chunk: number;
  side: Side;
  /** The lines that lack something, and the words and signs that they lack. */
  lines: Lines;
  terms: string[];
  /** The other side rewrote the same lines, and the result has something in their place. */
  isContested: boolean;
}

const STRING = /("(?:[^"\\]|\\.)*"|(?<![\p{L}&<])'(?:[^'\\]|\\.)*'|`[^`]*`)/u;
/** A formatter adds and removes these, as does a new entry at the end of a list. */
const LAYOUT = /^(?:\s+|[,;:.()[\]{}"'`\\])$/;
const ADDRESS = /^\d+(?:\.\d+){3}$/;
const HASH = /^[\da-f]{7,}$/;

/** The words and operators of a line. In a string of code or data, spaces and signs count too. */
function termsOf(line: string, isProse: boolean): string[] {
  return (isProse ? [line] : line.split(STRING)).flatMap((part, index) => {
    const isString = index % 2 === 1;
    const tokens = toTokens([isString ? part.slice(1, -1) : part]).slice(0, -1);
    return tokens.filter((token) => (isString ? !/^["'\\]$/.test(token) : !LAYOUT.test(token)));
  });
}

export function findLosses(merged: Merged): Loss[] {
  const terms = onceEach((line: string) => termsOf(line, merged.language.kind === 'prose'));
  const keyOf = onceEach((line: string) => terms(line).join('\0'));
  const linesIn = onceEach((version: keyof WithResult) => tally(merged[version].map(keyOf)));
  const inFile = onceEach((version: keyof WithResult) => tally(merged[version].flatMap(terms)));

  return merged.chunks.flatMap((chunk, index) => {
    const keys = readEach(chunk, (lines) => lines.map(keyOf).filter(Boolean));
    return SIDES.flatMap((side): Loss[] => {
      const absent = without(without(keys[side], keys.base), without(keys.result, keys.base));
      if (!absent.length) return [];
      // A line that this side only moved here may have been edited or deleted by the other.
      const removed = (key: string) => Math.max(0, linesIn('base')(key) - linesIn(otherSide(side))(key));
      const missing = new Set(
        absent.filter((key) => linesIn('result')(key) < linesIn(side)(key) - removed(key)),
      );
      const lines = chunk[side].filter((line) => missing.has(keyOf(line)));
      if (!lines.length) return [];

      const inChunk = readEach(chunk, (lines) => lines.flatMap(terms));
      const lost = new Set([...droppedTerms(inChunk, side, inFile), ...undoneSwaps(inChunk, side)]);
      const isOvertaken = overtakenIn(chunk);
      const lacking = lines.filter((line) => {
        const own = terms(line).filter((term) => lost.has(term));
        return own.length && !(own.every((term) => /[\d.]/.test(term)) && isOvertaken(line));
      });
      if (!lacking.length) return [];

      const replaced = without(keys.base, keys[side]);
      const other = keys[otherSide(side)];
      const isContested =
        keys.result.length > 0 && other.length > 0 && lacking.length <= without(replaced, other).length;
      return [{ chunk: index, side, lines: lacking, terms: [...lost], isContested }];
    });
  });
}

type Terms = Record<keyof WithResult, string[]>;

/** The terms that a side added and the result lacks, unless a new name has taken their place. */
function droppedTerms(chunk: Terms, side: Side, inFile: (version: keyof WithResult) => Tally): string[] {
  const other = otherSide(side);
  const count = readEach(chunk, tally);
  const brought = without(chunk[other], chunk.base).filter((term) => count.result(term));
  const hasNewName = once(() => brought.some((term) => /^[\p{L}_$]/u.test(term) && !inFile('base')(term)));
  const isRenamed = (term: string) =>
    /^[\p{L}_$]/u.test(term) && hasNewName() && inFile('base')(term) > 0 && !inFile(other)(term);

  return [...new Set(without(chunk[side], chunk.base))].filter((term) => {
    const removedByOther = Math.max(0, count.base(term) - count[other](term));
    return count.result(term) < count[side](term) - removedByOther && !isRenamed(term);
  });
}

/** The version in a line, and the words before it, which say what it is a version of. */
function versionIn(line: string): { subject: string; version: string } | undefined {
  const version = findVersion(line);
  if (!version || ADDRESS.test(version)) return undefined;
  const words = wordsOf([line.slice(0, line.indexOf(version))]);
  return { subject: words.filter((word) => !HASH.test(word)).join(' '), version };
}

/** Whether a line raised a version, and the result raises it further. */
function overtakenIn({ base, result }: WithResult): (line: string) => boolean {
  const latestIn = (lines: Lines) => {
    const found = lines.flatMap((line) => versionIn(line) ?? []);
    found.sort((a, b) => compareVersions(a.version, b.version));
    return new Map(found.map(({ subject, version }) => [subject, version]));
  };
  const [now, before] = [latestIn(without(result, base)), latestIn(without(base, result))];
  return (line) => {
    const own = versionIn(line);
    if (!own) return false;
    const isLater = (latest = own.version) => compareVersions(latest, own.version) > 0;
    return isLater(now.get(own.subject)) && !isLater(before.get(own.subject));
  };
}

/** Neighbouring words that a side alone put in another order, and that the result has in the old one. */
function undoneSwaps(chunk: Terms, side: Side): string[] {
  const count = readEach(chunk, tally);
  const isSingle = (term: string) => Object.values(count).every((times) => times(term) === 1);
  const order = readEach(chunk, (terms) => new Map(terms.filter(isSingle).map((term, at) => [term, at])));
  const singles = [...order[side].keys()];
  return singles.filter((term, at) => {
    const next = singles[at + 1] ?? term;
    const isReversed = (places: Map<string, number>) => (places.get(next) ?? 0) < (places.get(term) ?? 0);
    return isReversed(order.base) && isReversed(order.result);
  });
}

/**
 * Where both sides rewrote a line, one may have to yield: an agent explains that, and a guess says that it is one.
 * Anything else may go only if an agent's reasoning names it.
 */
function isExplained({ terms, isContested }: Loss, { strategy, confidence, reason }: Suggestion): boolean {
  if (strategy !== 'agent') return isContested && confidence < DEFAULT_THRESHOLD;
  return (
    isContested ||
    overlap(
      wordsOf([reason]),
      terms.filter((term) => term.length > 2),
    ) > 0
  );
}

export function lostWork(merged: Merged): Fault[] {
  return findLosses(merged).flatMap((loss): Fault[] => {
    const { chunk, side, lines } = loss;
    const suggestion = merged.chunks[chunk]?.suggestion;
    if (suggestion && isExplained(loss, suggestion)) return [];
    const more =
      lines.length > 1 ? `, and in ${lines.length - 1} more line${lines.length > 2 ? 's' : ''}` : '';
    return [
      {
        kind: 'lost',
        chunk,
        reason: `The result loses what ${side} wrote in ${quote(lines[0] ?? '')}${more}.`,
      },
    ];
  });
}
