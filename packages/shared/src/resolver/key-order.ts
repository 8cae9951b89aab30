import { sameLines } from '../merge/lines.ts';

type Keyed = ReadonlyMap<string, unknown>;

export function reorders(side: Keyed, base: Keyed): boolean {
  const shared = (one: Keyed, other: Keyed) => [...one.keys()].filter((key) => other.has(key));
  return !sameLines(shared(side, base), shared(base, side));
}

/** The keys of `lead` in its order. Those that only `other` has follow the key that they follow there. */
export function mergeKeyOrder(lead: Keyed, other: Keyed, base: Keyed): string[] {
  let anchor: string | undefined;
  const followers = Map.groupBy(other.keys(), (key) => {
    if (lead.has(key)) anchor = key;
    return anchor;
  });
  const keys = new Set<string>();
  let waiting = followers.get(undefined) ?? [];
  for (const key of lead.keys()) {
    // Where both added at one place, what `lead` added comes first.
    if (base.has(key) || other.has(key)) {
      for (const follower of waiting) keys.add(follower);
      waiting = followers.get(key) ?? [];
    }
    keys.add(key);
  }
  return [...new Set([...keys, ...waiting])];
}
