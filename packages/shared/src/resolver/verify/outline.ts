import type { Structure } from '../../languages/structure.ts';
import { firstNamed, setOf } from '../../languages/structure.ts';
import { childAt, isComment, type SyntaxNode } from '../../languages/tree.ts';

/** What a file declares and uses. It is rough, and serves only to compare versions of one file. */
export interface Outline {
  /** Each name, key, import or case that stands more than once in one block, with the highest count. */
  repeats: Map<string, number>;
  declared: Set<string>;
  /** Names that are used where neither a function around them nor the file declares them. */
  undeclared: Set<string>;
  /** Each decorator or annotation, with the name that is declared next. */
  attached: [attribute: string, name: string][];
}

interface Scope {
  names: Set<string>;
  outer?: Scope;
}

export const NAME = /identifier$|^(?:constant|name|shorthand_property_identifier_pattern)$/;
/** The parts of a declaration that name something else. */
const NOT_DECLARED = new Set(
  'value right type key path scope prefix size parameters default_value'.split(' '),
);
const ACCESS = new Set(['.', '?.', '->', '::']);
const OWN_OBJECT = new Set(['this', 'self', 'cls', '$this', 'Self']);

function namesIn(node: SyntaxNode): string[] {
  if (NAME.test(node.type) && !node.children.length) return [node.text];
  const alias = childAt(node, 'alias');
  if (alias) return namesIn(alias);
  return node.children.flatMap((child) => (NOT_DECLARED.has(child.field ?? '') ? [] : namesIn(child)));
}

const squeezed = (text: string) => text.replace(/\s+/g, ' ');

export function outlineOf(root: SyntaxNode, structure: Structure): Outline {
  const outline: Outline = { repeats: new Map(), declared: new Set(), undeclared: new Set(), attached: [] };
  const [declares, assigns, keys] = [
    setOf(structure.declares),
    setOf(structure.assigns),
    setOf(structure.keys),
  ];
  const [functions, wrappers] = [setOf(structure.functions), setOf(structure.wrappers)];
  const attaching = setOf(structure.attributes);
  const overloadedBy = [...setOf(structure.overloadedBy)];
  const file: Scope = { names: new Set() };
  const uses: [string, Scope][] = [];
  let attributes: string[] = [];
  const binders = new Set([...declares, ...assigns, ...keys].map((part) => part.split('.')[0]));
  const counts = new Map<object, Map<string, number>>();

  const count = (block: object, key: string): void => {
    const inBlock = counts.get(block) ?? new Map<string, number>();
    const times = (inBlock.get(key) ?? 0) + 1;
    counts.set(block, inBlock.set(key, times));
    if (times > (outline.repeats.get(key) ?? 1)) outline.repeats.set(key, times);
  };
  const declare = (child: SyntaxNode, part: string, node: SyntaxNode, scope: Scope, block: object): void => {
    const variant = overloadedBy.map((field) => childAt(node, field)?.text ?? '').join('');
    for (const name of namesIn(child)) {
      scope.names.add(name);
      outline.declared.add(name);
      for (const attribute of attributes) outline.attached.push([attribute, name]);
      attributes = [];
      const isConstant = scope === file && child.text === name && !keys.has(part);
      if (name !== '_' && (declares.has(part) || isConstant)) count(block, squeezed(name + variant));
    }
  };

  const visit = (node: SyntaxNode, around: Scope, outerBlock: object): void => {
    const block = wrappers.has(node.type) ? outerBlock : node;
    const inner = functions.has(node.type) ? { names: new Set<string>(), outer: around } : around;
    const { children } = node;
    const binds = binders.has(node.type);
    const first = binds && keys.has(`${node.type}.first`) && firstNamed(node);

    const bound = structure.boundIn?.(node) ?? [];
    for (const name of bound) count(bound, name);

    children.forEach((child, index) => {
      if (!child.named || isComment(child)) return;
      const part = binds ? `${node.type}.${child === first ? 'first' : (child.field ?? '*')}` : '';
      // An entry counts among its neighbours, and an item of a list, which has no field, within that list.
      const home = child.field || child === first ? outerBlock : block;
      const scope = child.field === 'name' || child.field === 'declarator' ? around : inner;

      if (keys.has(part)) count(home, squeezed(child.text).replace(/^(["'])(.*)\1$/, '$2'));
      if (declares.has(part) || assigns.has(part)) declare(child, part, node, scope, home);

      if (!NAME.test(child.type) || child.children.length) visit(child, inner, block);
      else if (ACCESS.has(children[index - 1]?.type ?? '')) {
        if (OWN_OBJECT.has(children[index - 2]?.text ?? '')) uses.push([child.text, file]);
      } else if (child.field !== 'key' && !keys.has(part)) uses.push([child.text, inner]);
      if (attaching.has(child.type)) attributes.push(squeezed(child.text));
    });
  };
  visit(root, file, file);

  const sees = (name: string, scope?: Scope): boolean =>
    scope !== undefined && (scope.names.has(name) || sees(name, scope.outer));
  for (const [name, scope] of uses) if (!sees(name, scope)) outline.undeclared.add(name);
  return outline;
}
