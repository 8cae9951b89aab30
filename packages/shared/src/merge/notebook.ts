import { diff, type Hunk } from './diff.ts';
import { type Lines, sameLines } from './lines.ts';
import { type Region, SIDES, type Side, type Versions } from './merge.ts';

export interface Cell {
  type: 'code' | 'markdown' | 'raw';
  source: Lines;
}

const HEADER = /^# %%(?: \[(markdown|raw)\])?\s*$/;
/** A line of source that would pass for a header is shown behind one more `# `. */
const LIKE_HEADER = /^(?:# )+%%(?: \[(?:markdown|raw)\])?\s*$/;

/** The share of words that an edited cell has in common with what it was. */
const LEAST_LIKENESS = 0.5;
/** Every old cell of a hunk is compared with every new one. Past this many pairs, the hunk stays whole. */
const MAX_PAIRS = 900;

function linesOfCell({ type, source }: Cell): string[] {
  const header = type === 'code' ? '# %%' : `# %% [${type}]`;
  return [header, ...source.map((line) => (LIKE_HEADER.test(line) ? `# ${line}` : line))];
}

/** Text above the first header is a code cell. */
export function cellsOf(lines: Lines): Cell[] {
  const cells: { type: Cell['type']; source: string[] }[] = [];
  for (const line of lines) {
    const header = HEADER.exec(line);
    if (header || (!cells.length && line.trim())) {
      cells.push({ type: (header?.[1] as Cell['type'] | undefined) ?? 'code', source: [] });
    }
    if (!header) cells.at(-1)?.source.push(LIKE_HEADER.test(line) ? line.slice(2) : line);
  }
  return cells;
}

/** The index of the text that `text` is most likely an edit of, and how alike the two are. */
function closest(text: string, others: readonly string[]): { index: number; likeness: number } | undefined {
  const wordsOf = (of: string): Set<string> => new Set(of.match(/[\p{L}\p{N}_]+/gu));
  const words = wordsOf(text);
  let best: { index: number; likeness: number } | undefined;
  for (const [index, other] of others.entries()) {
    const theirs = [...wordsOf(other)];
    const likeness = (2 * theirs.filter((word) => words.has(word)).length) / (words.size + theirs.length);
    if (likeness >= LEAST_LIKENESS && likeness > (best?.likeness ?? 0)) best = { index, likeness };
  }
  return best;
}

/** Cuts a hunk at each cell that was only edited, so that its neighbours do not conflict along with it. */
function splitAtEdits(hunk: Hunk, before: Lines, after: Lines): Hunk[] {
  const [old, now] = [before.slice(hunk.from, hunk.to), after.slice(hunk.afterFrom, hunk.afterTo)];
  if (!old.length && !now.length) return [];
  if (old.length * now.length > MAX_PAIRS) return [hunk];
  const [edit] = old
    .flatMap((cell, at) => {
      const match = closest(cell, now);
      return match ? [{ at, ...match }] : [];
    })
    .sort((a, b) => b.likeness - a.likeness);
  if (!edit) return [hunk];
  const [from, afterFrom] = [hunk.from + edit.at, hunk.afterFrom + edit.index];
  return [
    ...splitAtEdits({ ...hunk, to: from, afterTo: afterFrom }, before, after),
    { from, to: from + 1, afterFrom, afterTo: afterFrom + 1 },
    ...splitAtEdits({ ...hunk, from: from + 1, afterFrom: afterFrom + 1 }, before, after),
  ];
}

const growthOf = (hunk: Hunk): number => hunk.afterTo - hunk.afterFrom - (hunk.to - hunk.from);

/** A three-way merge whose chunks are whole cells. Unlike lines, changed cells that only touch do not conflict. */
export function mergeCells(versions: Versions): Region[] {
  const textsOf = (lines: Lines): string[] => cellsOf(lines).map((cell) => linesOfCell(cell).join('\n'));
  const linesOf = (texts: Lines): string[] => texts.flatMap((text) => text.split('\n'));
  const cells = {
    base: textsOf(versions.base),
    local: textsOf(versions.local),
    remote: textsOf(versions.remote),
  };
  const hunks = SIDES.flatMap((side) =>
    diff(cells.base, cells[side])
      .flatMap((hunk) => splitAtEdits(hunk, cells.base, cells[side]))
      .map((hunk) => ({ ...hunk, side })),
  ).sort((a, b) => a.from - b.from || a.to - b.to);

  const clusters: { from: number; to: number; hunks: typeof hunks }[] = [];
  for (const hunk of hunks) {
    const last = clusters.at(-1);
    // Cells that both sides add at one place have no order.
    const addsBeside = (other: (typeof hunks)[number]): boolean =>
      other.side !== hunk.side && other.to === hunk.from && growthOf(other) > 0 && growthOf(hunk) > 0;
    if (last && (hunk.from < last.to || last.hunks.some(addsBeside))) {
      last.to = Math.max(last.to, hunk.to);
      last.hunks.push(hunk);
    } else clusters.push({ from: hunk.from, to: hunk.to, hunks: [hunk] });
  }

  const regions: Region[] = [];
  const shift = { local: 0, remote: 0 };
  let position = 0;
  const keepUntil = (end: number): void => {
    const lines = linesOf(cells.base.slice(position, end));
    if (lines.length)
      regions.push({ kind: 'context', base: lines, local: lines, remote: lines, merged: lines });
  };
  for (const { from, to, hunks } of clusters) {
    keepUntil(from);
    const advance = (side: Side): Lines => {
      const start = from + shift[side];
      for (const hunk of hunks) if (hunk.side === side) shift[side] += growthOf(hunk);
      return linesOf(cells[side].slice(start, to + shift[side]));
    };
    const [base, local, remote] = [linesOf(cells.base.slice(from, to)), advance('local'), advance('remote')];
    if (sameLines(local, base)) regions.push({ kind: 'context', base, local, remote, merged: remote });
    else if (sameLines(remote, base) || sameLines(remote, local)) {
      regions.push({ kind: 'context', base, local, remote, merged: local });
    } else regions.push({ kind: 'chunk', base, local, remote });
    position = to;
  }
  keepUntil(cells.base.length);
  return regions;
}

type Fields = Record<string, unknown>;

interface StoredCell extends Fields {
  cell_type: Cell['type'];
  source: string | string[];
  metadata: Fields;
}

interface Notebook {
  nbformat: 4;
  nbformat_minor: number;
  metadata: Fields;
  cells: StoredCell[];
}

/** From this minor version on, a cell must have an id. Before it, a cell must have none. */
const MINOR_WITH_IDS = 5;
const ID = /^[\w-]{1,64}$/;

export function isNotebook(path: string): boolean {
  return /\.ipynb$/i.test(path);
}

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function isCell(cell: unknown): boolean {
  return (
    isFields(cell) &&
    isFields(cell.metadata) &&
    [cell.source].flat().every((line) => typeof line === 'string') &&
    (cell.cell_type === 'code'
      ? Array.isArray(cell.outputs)
      : cell.cell_type === 'markdown' || cell.cell_type === 'raw')
  );
}

function parse(json: string): Notebook | undefined {
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch {
    return undefined;
  }
  const isValid =
    isFields(value) &&
    value.nbformat === 4 &&
    Number.isInteger(value.nbformat_minor) &&
    isFields(value.metadata) &&
    Array.isArray(value.cells) &&
    value.cells.every(isCell);
  return isValid ? (value as Notebook) : undefined;
}

function shown(cell: StoredCell): string[] {
  const text = [cell.source].flat().join('');
  return linesOfCell({ type: cell.cell_type, source: text ? text.split(/\r?\n/) : [] });
}

/** Each cell as a `# %%` header and its source. It is undefined for what is no notebook of format 4. */
export function toCellLines(json: string): Lines | undefined {
  return parse(json)?.cells.flatMap(shown);
}

/** Of the base's value and the sides', the first that is a change. */
function changed<T>([base, ...sides]: T[]): T | undefined {
  const index = sides.findIndex((side) => JSON.stringify(side) !== JSON.stringify(base));
  return index < 0 ? base : sides[index];
}

/** A version that is missing changes nothing. */
function mergeFields([base = {}, ...sides]: (Fields | undefined)[]): Fields {
  const versions = [base, ...sides.filter((side) => side !== undefined)];
  const keys = new Set(versions.flatMap((fields) => Object.keys(fields)));
  return Object.fromEntries([...keys].map((key) => [key, changed(versions.map((fields) => fields[key]))]));
}

function withSortedKeys(_: string, value: unknown): unknown {
  return isFields(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;
}

/** A cell that no original has. If it is an edit of `earlier`, it keeps all of that but the outputs. */
function newCell({ type, source }: Cell, earlier: StoredCell | undefined): StoredCell {
  const cell = {
    metadata: {},
    ...earlier,
    cell_type: type,
    source: source.join('\n').match(/[^\n]*\n|[^\n]+/g) ?? [],
  };
  return type === 'code' ? { ...cell, execution_count: null, outputs: [] } : cell;
}

function withIds(cells: StoredCell[]): StoredCell[] {
  const taken = new Set(cells.map((cell) => cell.id));
  const given = new Set<unknown>();
  let count = 0;
  return cells.map((cell) => {
    let { id } = cell;
    if (typeof id !== 'string' || !ID.test(id) || given.has(id)) {
      do id = `merged-${++count}`;
      while (taken.has(id));
    }
    given.add(id);
    return { ...cell, id };
  });
}

/**
 * The notebook that has these cells, as Jupyter writes it. `originals` are the texts of base, local and remote, in that
 * order, with '' for one that is missing. They give what the lines do not show. Where both sides changed that, local wins.
 */
export function fromCellLines(lines: Lines, originals: readonly string[]): string {
  const notebooks = originals.map(parse);
  const textOf = (cell: StoredCell): string => shown(cell).join('\n').trimEnd();
  const unused = notebooks.map((notebook) =>
    (notebook?.cells ?? []).map((cell) => ({ cell, text: textOf(cell) })),
  );
  const wanted = cellsOf(lines).map((cell) => ({ cell, text: linesOfCell(cell).join('\n').trimEnd() }));

  const kept = wanted.map(({ cell: { source }, text }) => {
    const found = unused.map((cells) => {
      const index = cells.findIndex((other) => other.text === text);
      return index < 0 ? undefined : cells.splice(index, 1)[0]?.cell;
    });
    const cell = changed([found[0], ...found.slice(1).filter(Boolean)]);
    // A side may have changed nothing but the blank lines at the end.
    return cell && shown(cell).length !== source.length + 1
      ? { ...cell, source: newCell({ type: cell.cell_type, source }, undefined).source }
      : cell;
  });
  const cells = wanted.map(({ cell, text }, index) => {
    let stored = kept[index];
    if (!stored) {
      const others = unused.flat().filter((other) => other.cell.cell_type === cell.type);
      const match = closest(
        text,
        others.map((other) => other.text),
      );
      stored = newCell(cell, match && others[match.index]?.cell);
    }
    const { id } = stored;
    if (id === undefined) return stored;
    const versions = notebooks.map((notebook) => notebook?.cells.find((other) => other.id === id)?.metadata);
    return { ...stored, metadata: mergeFields(versions) };
  });

  const minors = notebooks.flatMap((notebook) => notebook?.nbformat_minor ?? []);
  const minor = minors.length ? Math.max(...minors) : MINOR_WITH_IDS;
  const notebook: Notebook = {
    cells: minor >= MINOR_WITH_IDS ? withIds(cells) : cells.map((cell) => ({ ...cell, id: undefined })),
    metadata: mergeFields(notebooks.map((original) => original?.metadata)),
    nbformat: 4,
    nbformat_minor: minor,
  };
  return `${JSON.stringify(notebook, withSortedKeys, 1)}\n`;
}
