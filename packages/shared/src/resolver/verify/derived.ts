import type { Tree } from '../../languages/tree.ts';
import { SIDES } from '../../merge/merge.ts';
import { type Fault, quote } from './fault.ts';
import type { Merged, TreeOf } from './merged.ts';

/** A type derives a trait and has a member that no side has compiled together. */
export function underivedMembers({ structure }: Merged, tree: Tree, treeOf: TreeOf): Fault[] {
  const read = (version: Tree | undefined) => version && structure?.deriving?.(version.root);
  const types = [...(read(tree) ?? [])].filter(([, { traits }]) => traits.length);
  if (!types.length) return [];
  const sides = SIDES.map((side) => read(treeOf(side)));

  return types.flatMap(([name, { traits, memberTypes }]) => {
    const known = sides.flatMap((side) => side?.get(name) ?? []);
    if (known.length < SIDES.length) return [];
    return traits.flatMap((trait): Fault[] => {
      const proven = known.flatMap((type) => (type.traits.includes(trait) ? type.memberTypes : []));
      const member = memberTypes.find((type) => !proven.includes(type));
      if (!member) return [];
      const reason = `One side made ${quote(name)} derive ${quote(trait)}, and the other gave it a ${quote(member)}, which may lack that trait.`;
      return [{ kind: 'outdated', reason }];
    });
  });
}
