import type { Language } from '../languages/language.ts';
import { languageOf } from '../languages/languages.ts';
import type { Structure } from '../languages/structure.ts';
import { STRUCTURES } from '../languages/structures.ts';
import { type Lines, sameLines, toText } from '../merge/lines.ts';
import { type Region, type Side, versionOf } from '../merge/merge.ts';
import { type FileKind, kindOf } from './file-kind.ts';
import { importedBy, keyOf } from './keys.ts';
import { parsedTokens, plainTokens, replaceTokens, type Token } from './lexing.ts';
import { statements, without } from './likeness.ts';
import { findMoves, type Move } from './moves.ts';
import { once, onceEach } from './once.ts';
import { type Outline, outlineOfLines } from './outline.ts';
import { byVersion, located, type Part, type Version } from './part.ts';
import { findRenames, type Rename } from './renames.ts';
import { firstWhere, Source } from './source.ts';
import type { ConflictedFile } from './suggestion.ts';
import { wordsOf } from './tokens.ts';

/** What is known of the whole file. Each fact is worked out once, and only if a strategy asks. */
export interface FileFacts {
  path: string;
  kind: FileKind;
  language: Language;
  structure: Structure | undefined;
  regions: readonly (Region & Part)[];
  regionAt(version: Version, line: number): Region | undefined;
  /** Nothing where there is no parser, or it gave up. */
  source: Record<Version, () => Source | undefined>;
  lines: Record<Version, () => Lines>;
  /** The outline of a file that no parser reads. */
  plainOutline: Record<Version, () => Outline>;
  /** The tokens of each line. */
  tokens(part: Part, version: Version): Token[][];
  /** The lines with some tokens replaced. `tokens` knows the new lines too. */
  rewrite(part: Part, version: Version, replace: (token: Token) => string): Lines;
  /** The words that a side's edits use more often than the lines that they replace. */
  needed: Record<Side, () => ReadonlySet<string>>;
  /** The same, for its edits outside the chunks. */
  neededInContext: Record<Side, () => ReadonlySet<string>>;
  /** Whether a side wrote these statements, anywhere in the file, and the base has none of them. */
  wrote(side: Side, lines: Lines): boolean;
  /** The regions that a side changed, in chunks and in the context. */
  edits: Record<Side, () => readonly (Region & Part)[]>;
  /** The lines that local took out or put in, for each of its edits that merged cleanly. */
  rewriting(): number;
  /** By old name. */
  renames: Record<Side, () => ReadonlyMap<string, Rename>>;
  /** By the region that code left, and by the one that it went to. */
  moves(): ReadonlyMap<Part, Move>;
}

export function factsOf({ path, parse, regions: plain }: ConflictedFile): FileFacts {
  const language = languageOf(path);
  const regions = located(plain, { base: 0, local: 0, remote: 0 });
  const lines = byVersion((version) => once(() => versionOf(regions, version)));
  const source = byVersion((version) =>
    once(() => {
      const tree = parse?.(toText(lines[version]()));
      return tree && new Source(lines[version](), tree.root);
    }),
  );
  // By a line's index and then its text, since a strategy may change the text.
  const read = byVersion(() => onceEach((_index: number) => new Map<string, Token[]>()));
  const indexOf = (part: Part, version: Version, offset: number) =>
    (part.at?.[version] ?? Number.NaN) + offset;
  const tokens: FileFacts['tokens'] = (part, version) =>
    part[version].map((line, offset) => {
      const index = indexOf(part, version, offset);
      const [known, parsed] = [read[version](index), source[version]()];
      const found =
        known.get(line) ?? (parsed?.lines[index] === line ? parsedTokens(parsed, index) : plainTokens(line));
      known.set(line, found);
      return found;
    });
  const rewrite: FileFacts['rewrite'] = (part, version, replace) =>
    tokens(part, version).map((old, offset) => {
      const { line, tokens: now } = replaceTokens(part[version][offset] ?? '', old, replace);
      read[version](indexOf(part, version, offset)).set(line, now);
      return line;
    });

  const known = once(() => new Set(statements(lines.base())));
  const edits = bySide((side) => regions.filter((region) => !sameLines(region.base, region[side])));
  const edited = bySide((side) => new Set(statements(versionOf(edits[side](), side))));
  const gained = (side: Side, changed: readonly Region[]) =>
    new Set(without(wordsOf(versionOf(changed, side)), wordsOf(versionOf(changed, 'base'))));
  return {
    path,
    kind: kindOf(path),
    language,
    structure: language.parser && STRUCTURES[language.parser],
    regions,
    regionAt: (version, line) => regions[firstWhere(regions, ({ at }) => (at?.[version] ?? 0) > line) - 1],
    source,
    lines,
    plainOutline: byVersion((version) =>
      once(() => outlineOfLines(lines[version](), language.kind === 'data' ? keyOf : importedBy)),
    ),
    tokens,
    rewrite,
    needed: bySide((side) => gained(side, edits[side]())),
    neededInContext: bySide((side) =>
      gained(
        side,
        edits[side]().filter(({ kind }) => kind === 'context'),
      ),
    ),
    wrote: (side, lines) =>
      lines.every((line) => edited[side]().has(line)) && !lines.some((line) => known().has(line)),
    edits,
    rewriting: once(() => {
      const lines = edits.local().reduce((sum, { base, local }) => sum + base.length + local.length, 0);
      return lines / (1 + edits.local().filter(({ kind }) => kind === 'context').length);
    }),
    renames: bySide((side) => findRenames(regions, side, tokens)),
    moves: once(() => findMoves(regions)),
  };
}

function bySide<T>(compute: (side: Side) => T): Record<Side, () => T> {
  return { local: once(() => compute('local')), remote: once(() => compute('remote')) };
}
