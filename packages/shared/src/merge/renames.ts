/** Git's default: a file is the same one renamed if half of it is still there. */
const LEAST_SIMILARITY = 0.5;
/** Two files of the same name that are this alike are paired before any others. */
const SAME_NAME_SIMILARITY = 0.75;
const PIECE = /[^\n]{0,63}\n|[^\n]{1,64}/g;

export interface Renames {
  /** The new path of each renamed file, by its old one. */
  renames: Map<string, string>;
  /** A file that git may pair otherwise: by chance, or by its version. */
  doubtful?: string;
}

/** A file as git compares it: its size, and how many bytes each of its pieces makes up. */
interface Pieces {
  size: number;
  bytes: Map<string, number>;
}

/**
 * Which of the deleted files became which of the added ones, as `git merge` finds. Both map paths to bytes.
 * Git looks harder for a file that is `contested`, which the other side has changed too.
 * For the rest, a rename merges as a deletion and an addition do.
 */
export function findRenames(
  deleted: ReadonlyMap<string, string>,
  added: ReadonlyMap<string, string>,
  contested: (path: string) => boolean,
): Renames {
  if (!deleted.size || !added.size) return { renames: new Map() };
  const [newer, older] = [true, false].map((countsTail) => pairUp(deleted, added, contested, countsTail)) as [
    Renames,
    Renames,
  ];
  const disputed = [...deleted.keys()].find(
    (from) => contested(from) && newer.renames.get(from) !== older.renames.get(from),
  );
  return { renames: newer.renames, doubtful: newer.doubtful ?? older.doubtful ?? disputed };
}

function pairUp(
  deleted: ReadonlyMap<string, string>,
  added: ReadonlyMap<string, string>,
  contested: (path: string) => boolean,
  countsTail: boolean,
): Renames {
  const targets = [...added].map(([to, after]) => ({ to, after, pieces: piecesOf(after, countsTail) }));
  const pairs = [...deleted].flatMap(([from, before]) => {
    const own = piecesOf(before, countsTail);
    return targets.flatMap(({ to, after, pieces }) => {
      const isSame = before === after && own.size > 0;
      const score = isSame ? 1 : shareOf(own, pieces);
      const isNamesake = nameOf(from) === nameOf(to) && score >= SAME_NAME_SIMILARITY;
      const rank = 4 * Number(isSame) + 2 * Number(!isSame && contested(from)) + Number(isNamesake);
      return score >= LEAST_SIMILARITY ? [{ from, to, score, rank }] : [];
    });
  });

  const renames = new Map<string, string>();
  let doubtful: string | undefined;
  let open = pairs.sort((a, b) => b.rank - a.rank || b.score - a.score);
  for (let best = open[0]; best; best = open[0]) {
    const { from, to, rank, score } = best;
    const rivals = open.filter((pair) => pair.from === from || pair.to === to);
    const tied = rivals.filter((pair) => pair.rank === rank && pair.score === score);
    if (tied.length > 1) doubtful ??= tied.find((pair) => contested(pair.from))?.from;
    renames.set(from, to);
    open = open.filter((pair) => pair.from !== from && pair.to !== to);
  }
  return { renames, doubtful };
}

const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** A piece is a line, or 64 bytes of a long one. Older releases of git do not count a last piece that is cut short. */
function piecesOf(all: string, countsTail: boolean): Pieces {
  const bytes = new Map<string, number>();
  for (const piece of (all.includes('\0') ? all : all.replaceAll('\r\n', '\n')).match(PIECE) ?? [])
    if (countsTail || piece.length === 64 || piece.endsWith('\n'))
      bytes.set(piece, (bytes.get(piece) ?? 0) + piece.length);
  return { size: all.length, bytes };
}

/** The share of the larger file that both have. Empty files are never alike. */
function shareOf(before: Pieces, after: Pieces): number {
  let common = 0;
  for (const [piece, count] of before.bytes) common += Math.min(count, after.bytes.get(piece) ?? 0);
  return common && common / Math.max(before.size, after.size);
}

/** How much of one text is still there in another, from 0 to 1. */
export function similarity(before: string, after: string): number {
  return shareOf(piecesOf(before, true), piecesOf(after, true));
}
