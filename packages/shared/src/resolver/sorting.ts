/** Alphabetical, case aside, and the same in every locale. */
export function byName(a: string, b: string): number {
  const [one, other] = [a.toLowerCase(), b.toLowerCase()];
  return Number(one > other) - Number(one < other);
}

export function isSorted(names: readonly string[]): boolean {
  return names.every((name, index) => byName(names[index - 1] ?? '', name) <= 0);
}
