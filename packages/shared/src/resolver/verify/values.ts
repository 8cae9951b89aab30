import { setOf } from '../../languages/structure.ts';
import { childAt, type SyntaxNode, type Tree } from '../../languages/tree.ts';
import { type Fault, quote } from './fault.ts';
import type { Merged, TreeOf } from './merged.ts';

/** For each block, by the names that lead to it: the whole numbers that its names stand for. */
type Numbers = Map<string, Map<string, number>>;

/** Both sides took the same free number, each for a name of its own, in a block whose numbers all differ. */
export function sharedValues({ structure }: Merged, tree: Tree, treeOf: TreeOf): Fault[] {
  if (!structure) return [];
  const functions = setOf(structure.functions);
  const read = (version: Tree | undefined) => numbersOf(version?.root, functions);
  const suspects = [...read(tree)].filter(([, numbers]) => !allDiffer(numbers));
  if (!suspects.length) return [];
  const versions = [read(treeOf('base')), read(treeOf('local')), read(treeOf('remote'))];

  return suspects.flatMap(([block, numbers]) => {
    const [base, local, remote] = versions.map((version) => version.get(block));
    if (!base || !local || !remote || !allDiffer(local) || !allDiffer(remote)) return [];
    return [...Map.groupBy(numbers.keys(), (name) => numbers.get(name)).values()]
      .filter((names) => names.length > 1 && !names.some((name) => base.has(name)))
      .map(
        (names): Fault => ({
          kind: 'duplicate',
          reason: `The result gives ${names.map(quote).join(' and ')} the same number.`,
        }),
      );
  });
}

function allDiffer(numbers: Map<string, number>): boolean {
  return new Set(numbers.values()).size === numbers.size;
}

function numbersOf(root: SyntaxNode | undefined, functions: Set<string>): Numbers {
  const blocks: Numbers = new Map();
  const visit = (node: SyntaxNode, block: string): void => {
    if (functions.has(node.type)) return;
    const name = node.children.find(({ field }) => /^(?:name|left|key|declarator)$/.test(field ?? ''));
    const value = childAt(node, 'value') ?? childAt(node, 'right');
    const number = name && value && toNumber(value.text);
    if (name && number !== undefined)
      blocks.set(block, (blocks.get(block) ?? new Map()).set(name.text, number));
    else {
      const inner = name && !name.children.some(({ field }) => field) ? `${block}\0${name.text}` : block;
      for (const child of node.children) visit(child, inner);
    }
  };
  if (root) visit(root, '');
  return blocks;
}

/** Reads `4`, `0x04` and `(1 << 2)` alike. */
function toNumber(text: string): number | undefined {
  const [, digits, shift = 0] =
    text.match(/^\s*\(?(0x[\da-f]+|0b[01]+|-?\d+)[ul]*(?:\s*<<\s*(\d+))?\)?\s*(?:\/[/*].*\s*)?$/i) ?? [];
  return digits === undefined ? undefined : Number(digits) * 2 ** Number(shift);
}
