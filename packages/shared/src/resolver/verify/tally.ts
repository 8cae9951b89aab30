/** How often an item stands in a list. */
export type Tally = (item: string) => number;

export function tally(items: Iterable<string>): Tally {
  const counts = new Map<string, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return (item) => counts.get(item) ?? 0;
}
