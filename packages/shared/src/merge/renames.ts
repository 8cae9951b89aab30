/** Git's default: a file is the same one renamed if half of it is still there. */
const LEAST_SIMILARITY = 0.5;
/** Two files of the same name that are this alike are paired before any others. */
const SAME_NAME_SIMILARITY = 0.75;
const PIECE = /[^\n]{1,63}\n|[^\n]{1,64}|\n/g;

/** Which of the deleted files became which of the added ones, as git's rename detection finds. Both map paths to texts. */
export function findRenames(
  deleted: ReadonlyMap<string, string>,
  added: ReadonlyMap<string, string>,
): Map<string, string> {
  const pairs = [...deleted].flatMap(([from, before]) =>
    [...added].map(([to, after]) => {
      const score = similarity(before, after);
      const isNamesake = nameOf(from) === nameOf(to) && score >= SAME_NAME_SIMILARITY;
      return { from, to, score, rank: 2 * Number(before === after) + Number(isNamesake) };
    }),
  );
  const renames = new Map<string, string>();
  for (const { from, to, score } of pairs.sort((a, b) => b.rank - a.rank || b.score - a.score))
    if (score >= LEAST_SIMILARITY && !renames.has(from) && ![...renames.values()].includes(to))
      renames.set(from, to);
  return renames;
}

const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** The share of the longer text that both have, counted in lines, and in pieces of a long line. Empty files are never alike. */
export function similarity(before: string, after: string): number {
  if (!before || !after) return 0;
  if (before === after) return 1;
  const piecesOf = (text: string): string[] => text.replaceAll('\r\n', '\n').match(PIECE) ?? [];
  const left = new Map<string, number>();
  for (const piece of piecesOf(before)) left.set(piece, (left.get(piece) ?? 0) + 1);
  let common = 0;
  for (const piece of piecesOf(after)) {
    const count = left.get(piece) ?? 0;
    if (count) common += piece.length;
    left.set(piece, Math.max(0, count - 1));
  }
  return common / Math.max(before.length, after.length);
}
