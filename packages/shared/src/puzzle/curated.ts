import { languageOf } from '../languages/languages.ts';
import { indentLike, type Lines, sameLines, toLines } from '../merge/lines.ts';
import { assemble, type Chunk, chunksOf, merge, type Region, type Versions } from '../merge/merge.ts';
import { applyPick, PICKS, picksGiving } from '../merge/resolution.ts';
import { CHECK_SLOT } from './command.ts';
import { searchFor } from './format-1-search.ts';
import type { Answer, Command, Key } from './key.ts';
import { type MergedFile, oneStop, type Puzzle } from './puzzle.ts';
import { ContentError, type PuzzleFile } from './puzzle-file.ts';
import { fitsTier, MAX_CHUNKS, TIER_RULES, tierFor } from './tiers.ts';

type AnswerEntry = PuzzleFile['answers'][number];
type Body = Pick<MergedFile, 'regions' | 'conflicts'> & Pick<Key, 'answers'>;

/** Computes a file's chunks and pairs them with its answers. Throws a `ContentError` where they disagree. */
export function curatedPuzzle(id: string, file: PuzzleFile, format = 1): Puzzle {
  const { title, tier, concepts, path, operation, modules, checks, command, local, remote } = file;
  if (command) requireSoundCommand(command, file, format);
  const versions = { base: toLines(file.base), local: toLines(local.text), remote: toLines(remote.text) };
  const regions = merge(versions, searchFor(format));
  const keepsColumns = format > 1 && !languageOf(path).ignoredSpace.includes('indentation');
  const { answers, ...body } = chunksOf(regions).length
    ? conflictedMerge(file, regions, keepsColumns)
    : brokenMerge(file, versions, regions, keepsColumns);
  const stops = oneStop({ local, remote }, { path, ...body });
  return {
    id,
    title,
    tier,
    source: 'curated',
    concepts,
    operation,
    stops,
    key: { format, checks, modules, answers, command },
  };
}

function requireSoundCommand({ files }: Command, { path, checks }: PuzzleFile, format: number): void {
  if (format < 2) throw new ContentError(['command'], 'needs "format: 2" in pack.yaml');
  if (Object.hasOwn(files, path))
    throw new ContentError(
      ['command', 'files', path],
      "is the puzzle's own file; give this one another name",
    );
  if (!Object.values(files).some((source) => source.includes(CHECK_SLOT)))
    throw new ContentError(
      ['command', 'files'],
      `one file needs a line with ${CHECK_SLOT}, where the checks go`,
    );
  const nested = checks.findIndex(({ expect }) => expect && typeof expect === 'object');
  if (nested >= 0)
    throw new ContentError(['checks', nested, 'expect'], 'write it in quotes, just as the command prints it');
}

export function requireAnswerForEach(chunks: readonly Chunk[], answers: readonly unknown[]): void {
  if (chunks.length === answers.length) return;
  const starts = chunks.map((chunk) => `"${(chunk.local[0] ?? chunk.remote[0])?.trim()}"`).join(', ');
  const counts = `${chunks.length} chunk(s)${starts && `, at ${starts}`}, but there are ${answers.length} answer(s)`;
  throw new ContentError(['answers'], `the merge has ${counts}`);
}

function conflictedMerge(file: PuzzleFile, regions: Region[], keepsColumns: boolean): Body {
  const chunks = chunksOf(regions);
  requireAnswerForEach(chunks, file.answers);
  const read = file.answers.map((entry, index) => {
    const chunk = chunks[index] as Chunk;
    const fit = (text: string): Lines => fitted(text, [...chunk.local, ...chunk.remote], keepsColumns);
    return {
      answer: toAnswer(entry, index, chunk, fit),
      proposal: entry.proposal === undefined ? null : fit(entry.proposal),
    };
  });
  const answers = read.map(({ answer }) => answer);
  if (chunks.length > MAX_CHUNKS)
    throw new ContentError(
      ['answers'],
      `the merge has ${chunks.length} chunks, and no tier takes more than ${MAX_CHUNKS}; split the puzzle`,
    );
  if (!fitsTier(file.tier, answers)) {
    const fitting = tierFor(answers);
    throw new ContentError(
      ['tier'],
      `this puzzle fits tier ${fitting} (${TIER_RULES[fitting]}), and not tier ${file.tier} (${TIER_RULES[file.tier]})`,
    );
  }
  return { regions, answers, conflicts: read.map(({ proposal }) => ({ kind: 'content', proposal })) };
}

function brokenMerge(file: PuzzleFile, versions: Versions, regions: Region[], keepsColumns: boolean): Body {
  const [entry, ...extra] = file.answers;
  if (!entry?.replaces || extra.length) {
    throw new ContentError(
      ['answers'],
      'the sides merge without a conflict; make them change the same lines, or give one answer with "replaces"',
    );
  }
  if (file.tier !== 4)
    throw new ContentError(['tier'], 'a clean merge has to be mended by typing, which is tier 4');

  const merged = assemble(regions, () => []);
  const chunk: Chunk = { kind: 'chunk', ...versions };
  const mend = replacing(merged, entry.replaces, keepsColumns, ['answers', 0, 'replaces']);
  return {
    regions: [chunk],
    conflicts: [{ kind: 'broken', proposal: merged }],
    answers: [toAnswer(entry, 0, chunk, mend)],
  };
}

/** Gives a function that puts a text in place of the lines of `merged` that `replaces` quotes. */
export function replacing(
  merged: Lines,
  replaces: string,
  keepsColumns: boolean,
  at: PropertyKey[],
): (text: string) => Lines {
  const trimmed = (lines: Lines): Lines => lines.map((line) => line.trim());
  const sought = trimmed(toLines(replaces));
  const linesAt = (start: number): Lines => merged.slice(start, start + sought.length);
  const [start, ...again] = [...merged.keys()].filter((from) => sameLines(trimmed(linesAt(from)), sought));
  if (start === undefined || again.length)
    throw new ContentError(at, 'these lines must stand exactly once in the merged file');
  return (text) => merged.toSpliced(start, sought.length, ...fitted(text, linesAt(start), keepsColumns));
}

/** Text is shifted to fit its place. Where indentation is meaning, text that is all indented stays as written. */
export function fitted(text: string, place: Lines, keepsColumns: boolean): Lines {
  const lines = toLines(text);
  return keepsColumns && !lines.some((line) => /^\S/.test(line)) ? lines : indentLike(lines, place);
}

export function toAnswer(
  entry: AnswerEntry,
  index: number,
  chunk: Chunk,
  read: (text: string) => Lines,
): Answer {
  if (!entry.accepted.length && !entry.solutions.length) {
    throw new ContentError(
      ['answers', index],
      'with no accepted pick, "solutions" must give a right resolution',
    );
  }
  const sameText = entry.accepted.flatMap((pick) => picksGiving(chunk, applyPick(chunk, pick)));
  return {
    accepted: PICKS.filter((pick) => sameText.includes(pick)),
    solutions: entry.solutions.map(read),
    mistakes: entry.mistakes.map(({ loses, text }) => ({ loses, lines: read(text) })),
    why: entry.why,
    hint: entry.hint,
  };
}
