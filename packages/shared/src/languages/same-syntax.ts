import { isComment, type SyntaxNode, type Tree } from './tree.ts';

/** Nodes in which even a space between two children is content. */
const LITERAL = /string|template|heredoc|scalar/;

/** Whether two texts are the same program, layout and comments aside. It does not say if either fails to parse. */
export function sameSyntax(a: Tree | undefined, b: Tree | undefined): boolean | undefined {
  return a && b && !a.errorLine && !b.errorLine ? sameNode(a.root, b.root) : undefined;
}

function sameNode(a: SyntaxNode, b: SyntaxNode): boolean {
  if (a.type !== b.type) return false;
  if (a.text === b.text) return true;
  const [left, right] = [partsOf(a), partsOf(b)];
  return (
    left.length === right.length &&
    left.every((part, index) => {
      const other = right[index] ?? '';
      return typeof part === 'string' || typeof other === 'string' ? part === other : sameNode(part, other);
    })
  );
}

/** A node's children but for comments, and the content that lies between them. */
function partsOf({ type, text, from, children }: SyntaxNode): (SyntaxNode | string)[] {
  if (!children.length) return [text];
  const content = (gap: string): string[] => ((LITERAL.test(type) ? gap : gap.trim()) ? [gap] : []);
  const parts: (SyntaxNode | string)[] = [];
  let end = 0;
  for (const child of children) {
    parts.push(...content(text.slice(end, child.from - from)));
    if (!isComment(child) && (child.named || child.text.trim())) parts.push(child);
    end = child.to - from;
  }
  return [...parts, ...content(text.slice(end))];
}
