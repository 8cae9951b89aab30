import { type Lines, sameLines, toLines, toText } from '../../merge/lines.ts';
import { lockFileOf } from '../../merge/lock-files.ts';
import {
  assemble,
  chunksOf,
  merge,
  type Region,
  SIDES,
  VERSIONS,
  type Version,
  type Versions,
  versionOf,
} from '../../merge/merge.ts';
import { fromCellLines, isNotebook, mergeCells, toCellLines } from '../../merge/notebook.ts';
import {
  type Blob,
  type Entries,
  type Entry,
  pairFiles,
  sameBlob,
  type Tree,
  UnsupportedMerge,
} from '../../merge/tree.ts';
import type { ConflictKind, FileVersion, MergedFile } from '../puzzle.ts';

/** Merges three trees as `git merge` does, into files in the order of `git status`. */
export function mergeTrees(trees: Record<Version, Tree>): MergedFile[] {
  return pairFiles(trees)
    .map(mergeFile)
    .sort((a, b) => (a.path < b.path ? -1 : 1));
}

/** What the panels show of a file: a notebook's cells, and nothing of a binary. */
export function linesOf(entry: Entry | undefined): Lines {
  if (!entry || entry.binary) return [];
  return (isNotebook(entry.path) && toCellLines(entry.content)) || toLines(entry.content);
}

function mergeFile(entries: Entries): MergedFile {
  const { base, local, remote } = entries;
  const moved = [local, remote].flatMap((entry) => (entry && entry.path !== base?.path ? [entry.path] : []));
  const isSplit = new Set(moved).size > 1;
  const path = (isSplit ? base?.path : (moved[0] ?? base?.path)) as string;
  const lines = { base: linesOf(base), local: linesOf(local), remote: linesOf(remote) };
  const whole: Region[] = [{ kind: 'chunk', ...lines }];
  const file = (regions: Region[], kinds: ConflictKind[]): MergedFile => ({
    path,
    regions,
    conflicts: kinds.map((kind) => ({ kind, proposal: null })),
    versions: Object.fromEntries(
      VERSIONS.flatMap((version) =>
        entries[version] ? [[version, stored(entries[version], lines[version])]] : [],
      ),
    ),
  });

  if (!local || !remote) {
    const kept = local ?? remote;
    if (base && moved.length) return file(whole, ['rename/delete']);
    return base && kept && !sameBlob(kept, base) ? file(whole, ['modify/delete']) : file(merge(lines), []);
  }
  if (!base && local.executable !== remote.executable)
    throw new UnsupportedMerge(`both sides add ${path}, and only one makes it executable`);
  const contest = contestOf(path, entries);
  if (isSplit && contest)
    throw new UnsupportedMerge(`both sides rename ${path}, and their edits conflict too`);
  if (contest && contest !== 'content') return file(whole, [contest]);

  const regions = mergeLines(path, lines);
  const chunks = chunksOf(regions);
  if (isNotebook(path) && Boolean(contest) !== chunks.length > 0)
    throw new UnsupportedMerge(
      `git and the cells of ${path} disagree on whether it conflicts; change a cell's source on both sides`,
    );
  if (!isNotebook(path) && hasOddEnds(entries) && !sameMerge(regions, mergeExactly(entries)))
    throw new UnsupportedMerge(`the sides of ${path} conflict over its line ends, or its last newline`);
  return file(regions, isSplit ? ['rename/rename'] : chunks.map(() => 'content'));
}

/** How git's merge of a file that both sides have would fail, if it would. */
function contestOf(path: string, entries: Entries): ConflictKind | undefined {
  const { base, local, remote } = entries;
  if (new Set([base, local, remote].map((entry) => entry?.content)).size < 3) return undefined;
  if (base?.binary || local?.binary || remote?.binary) return 'binary';
  if (!chunksOf(mergeExactly(entries)).length) return undefined;
  return lockFileOf(path) ? 'generated' : base ? 'content' : 'add/add';
}

/** Merges lines with their ends, since to git a change of line ends is a change. */
function mergeExactly(entries: Entries): Region[] {
  const [base, local, remote] = VERSIONS.map(
    (version) => entries[version]?.content.match(/[^\n]*\n|[^\n]+/g) ?? [],
  );
  return merge({ base, local, remote } as Versions);
}

/** Whether these are texts, and not every line of them ends in LF alone. */
function hasOddEnds(entries: Entries): boolean {
  const found = VERSIONS.flatMap((version) => entries[version] ?? []);
  return !found.some(({ binary }) => binary) && found.some(({ content }) => /\r\n|[^\n]$/.test(content));
}

function sameMerge(plain: Region[], exact: Region[]): boolean {
  const outline = (regions: Region[]): Lines =>
    assemble(regions, ({ local, remote }) => ['\0', ...local, '\0', ...remote, '\0']);
  return sameLines(
    outline(plain),
    outline(exact).map((line) => line.replace(/\r?\n$/, '')),
  );
}

function mergeLines(path: string, lines: Versions): Region[] {
  return isNotebook(path) ? mergeCells(lines) : merge(lines);
}

function stored({ content, ...entry }: Entry, lines: Lines): FileVersion {
  return !entry.binary && content === toText(lines) ? entry : { ...entry, content };
}

/** A file just as one version has it. */
export function entryOf({ versions, regions }: MergedFile, version: Version): Entry | undefined {
  const found = versions?.[version];
  return found && { ...found, content: found.content ?? toText(versionOf(regions, version)) };
}

/** The paths that a file has, in any version. */
export function namesOf({ path, versions }: MergedFile): string[] {
  return [...new Set([path, ...VERSIONS.flatMap((version) => versions?.[version]?.path ?? [])])];
}

/** Whether git's own merge leaves no such file. */
export function isDeleted({ versions }: Pick<MergedFile, 'versions'>): boolean {
  return Boolean(versions?.base && !(versions.local && versions.remote));
}

/** Whether git merged a file's text by itself, and these are its lines. */
function isAsMerged({ regions }: MergedFile, lines: Lines): boolean {
  return (
    !chunksOf(regions).length &&
    sameLines(
      assemble(regions, () => []),
      lines,
    )
  );
}

/** The file with these lines, in its own format, line ends and mode. */
export function blobWith(file: MergedFile, lines: Lines): Blob {
  const entries = VERSIONS.map((version) => entryOf(file, version));
  const [base] = entries;
  const sides = SIDES.flatMap((side) => entryOf(file, side) ?? []);
  const changed = sides.filter(({ content }) => content !== base?.content);
  const { executable } = sides.find((side) => side.executable !== base?.executable) ?? base ?? {};
  const [, local, remote] = entries;
  const exact = { base, local, remote };
  const isMixed = changed.length === 2 && local?.content !== remote?.content;
  if (isMixed && (hasOddEnds(exact) || isNotebook(file.path)) && isAsMerged(file, lines))
    return { content: assemble(mergeExactly(exact), () => []).join(''), executable };
  const same = [...changed, ...sides].find((side) => sameLines(linesOf(side), lines));
  if (same && (changed.length < 2 || !isNotebook(file.path)))
    return { content: same.content, binary: same.binary, executable };
  if (isNotebook(file.path))
    return {
      content: fromCellLines(
        lines,
        entries.map((entry) => entry?.content ?? ''),
      ),
      executable,
    };
  const { content = '' } = changed[0] ?? base ?? {};
  const end = content.includes('\r\n') ? '\r\n' : '\n';
  const isTerminated = !content || content.endsWith('\n');
  return { content: lines.join(end) + (isTerminated && lines.length ? end : ''), executable };
}
