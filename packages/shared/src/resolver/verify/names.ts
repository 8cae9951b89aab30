import type { SyntaxNode, Tree } from '../../languages/tree.ts';
import { SIDES } from '../../merge/merge.ts';
import { without } from '../likeness.ts';
import { wordsOf } from '../tokens.ts';
import { type Fault, quote } from './fault.ts';
import type { Merged, TreeOf } from './merged.ts';
import { NAME, type Outline, outlineOf } from './outline.ts';

/** What stands twice, is used but no longer declared, or decorates something else, where it did so on neither side. */
export function nameFaults(merged: Merged, tree: Tree, treeOf: TreeOf): Fault[] {
  const { structure } = merged;
  if (!structure) return [];
  const result = outlineOf(tree.root, structure);

  // Reading the sides is the costly step. A declaration can only be gone if a line with its name is.
  const gone = new Set(SIDES.flatMap((side) => wordsOf(without(merged[side], merged.result))));
  const suspects = [...result.undeclared].filter((name) => gone.has(name) || gone.has(`$${name}`));
  const explainsAll = (side: Outline) =>
    suspects.every((name) => side.undeclared.has(name)) &&
    [...result.repeats].every(([key, times]) => times <= (side.repeats.get(key) ?? 1)) &&
    !lacking(result.attached, side.attached).length;
  if (!suspects.length && !result.repeats.size && !result.attached.length) return [];
  const sides: Outline[] = [];
  for (const side of SIDES) {
    const root = treeOf(side)?.root;
    const outline = root && outlineOf(root, structure);
    if (!outline || explainsAll(outline)) return [];
    sides.push(outline);
  }

  const repeated = [...result.repeats]
    .filter(([key, times]) => sides.every(({ repeats }) => times > (repeats.get(key) ?? 1)))
    .map(([key]): Fault => ({ kind: 'duplicate', reason: `The result has ${quote(key)} twice.` }));
  const removed = suspects
    .filter((name) => sides.some(({ declared }) => declared.has(name)))
    .filter((name) => !sides.some(({ undeclared }) => undeclared.has(name)))
    .map(
      (name): Fault => ({
        kind: 'undeclared',
        reason: `The result uses ${quote(name)}, which it no longer declares.`,
      }),
    );
  return [...repeated, ...removed, ...movedAttributes(result, sides)];
}

/** What must be used and is not, as when each side took away one of the two uses of an import. */
export function unusedNames({ structure }: Merged, tree: Tree, treeOf: TreeOf): Fault[] {
  const unusedIn = (version: Tree | undefined): string[] => {
    if (!version || !structure?.mustUse) return [];
    return structure.mustUse(version.root).filter((name) => !uses(version.root, name));
  };
  return unusedIn(tree)
    .filter((name) => !SIDES.some((side) => unusedIn(treeOf(side)).includes(name)))
    .map((name) => ({
      kind: 'unused',
      reason: `The result imports ${quote(name)}, which it no longer uses.`,
    }));
}

function uses({ type, field, text, children }: SyntaxNode, name: string): boolean {
  if (NAME.test(type) && text === name) return field !== 'name' && field !== 'field';
  return children.some((child) => child.text.includes(name) && uses(child, name));
}

function lacking(pairs: Outline['attached'], others: Outline['attached']): Outline['attached'] {
  const known = new Set(others.map((pair) => pair.join('\0')));
  return pairs.filter((pair) => !known.has(pair.join('\0')));
}

function movedAttributes(result: Outline, sides: Outline[]): Fault[] {
  const before = sides.flatMap(({ attached }) => attached);
  const bared = new Map(lacking(before, result.attached).filter(([, name]) => result.declared.has(name)));
  return lacking(result.attached, before).flatMap(([attribute, name]): Fault[] => {
    const owner = bared.get(attribute);
    if (!owner) return [];
    return [
      {
        kind: 'misplaced',
        reason: `The result moves ${quote(attribute)} from ${quote(owner)} to ${quote(name)}.`,
      },
    ];
  });
}
