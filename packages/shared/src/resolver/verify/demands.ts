import type { Structure } from '../../languages/structure.ts';
import { setOf, textAt } from '../../languages/structure.ts';
import { childAt, isComment, type SyntaxNode, type Tree } from '../../languages/tree.ts';
import { otherSide, SIDES } from '../../merge/merge.ts';
import { wordsOf } from '../tokens.ts';
import { type Fault, quote } from './fault.ts';
import type { Merged, TreeOf } from './merged.ts';
import { NAME } from './outline.ts';

interface Signature {
  /** The keywords and decorators that change how it is called, or what a call gives. */
  marks: string;
  parameters: { name: string | undefined; type: string | undefined; optional: boolean }[];
}

/** By name, what the declarations of a file demand of the code that uses them. */
interface Demands {
  signatures: Map<string, Signature[]>;
  /** The members that must be supplied to build a type. */
  required: Map<string, string[]>;
}

const MAY_DECLARE = /[({\n]|=>/;
const MARK = /^(?:async|get|set|static|decorator|throws)$/;
const OPTIONAL = /optional|default|assignment_pattern|splat|spread|variadic|separator|block_parameter/;

/** One side changed what a declaration demands, and the other added a use that was written for the old one. */
export function outdatedUses({ structure }: Merged, tree: Tree, treeOf: TreeOf): Fault[] {
  if (!structure?.functions) return [];
  const result = demandsOf(tree, structure);

  return SIDES.flatMap((side) => {
    const own = treeOf(side);
    if (!own) return [];
    const user = demandsOf(own, structure);
    const added = (name: string, builds?: Set<string>): string[] => {
      const of = (version: Tree | undefined) => (version ? usesOf(name, version, structure, builds) : []);
      const [before, now] = [of(treeOf('base')), of(own)];
      if (now.length <= before.length) return [];
      const [known, kept] = [new Set([...before, ...of(treeOf(otherSide(side)))]), new Set(of(tree))];
      return now.filter((use) => !known.has(use) && kept.has(use));
    };
    const calls = [...user.signatures].flatMap(([name, before]) => {
      const after = result.signatures.get(name);
      const broken = after && before.some((old) => !after.some((now) => accepts(now, old)));
      return broken && added(name).length
        ? `One side changed how ${quote(name)} is called, and the other added a use of the old form.`
        : [];
    });
    const builds = [...result.required].flatMap(([name, members]) => {
      const unknown = members.filter((member) => user.required.get(name)?.includes(member) === false);
      const lacking = unknown.find((member) =>
        added(name, setOf(structure.builds)).some((code) => !wordsOf([code]).includes(member)),
      );
      return lacking
        ? `One side made ${quote(name)} require ${quote(lacking)}, and the other added code without it.`
        : [];
    });
    return [...calls, ...builds].map((reason): Fault => ({ kind: 'outdated', reason }));
  });
}

/** Whether every call that suited the old signature suits this one. */
function accepts({ marks, parameters }: Signature, old: Signature): boolean {
  if (marks !== old.marks || parameters.length < old.parameters.length) return false;
  return parameters.every(({ name, type, optional }, index) => {
    const before = old.parameters[index];
    if (!before) return optional;
    const moved = name !== before.name && old.parameters.some((other) => other.name === name);
    return !moved && (optional || !before.optional) && (!type || !before.type || type === before.type);
  });
}

function signatureOf(node: SyntaxNode, parent: SyntaxNode): Signature {
  const around = parent.type === 'decorated_definition' ? parent.children : [];
  const marks = [...around, ...node.children]
    .flatMap((child) => (child.type.endsWith('modifiers') ? child.children : child))
    .filter(({ type }) => MARK.test(type));
  const listed = childAt(node, 'parameters')?.children.filter((child) => child.named && !isComment(child));
  return {
    marks: marks.map(({ text }) => text.replace(/\(.*/s, '')).join(' '),
    parameters: (listed ?? []).map((parameter) => ({
      name: nameOf(parameter),
      type: textAt(parameter, 'type')?.replace(/\s+/g, ''),
      optional: OPTIONAL.test(parameter.type) || /^\.\.\.|=(?!>)/.test(parameter.text),
    })),
  };
}

function nameOf(node: SyntaxNode): string | undefined {
  if (NAME.test(node.type)) return node.text;
  const inner =
    node.children.find(({ field }) => /^(?:name|declarator|definition|pattern|left)$/.test(field ?? '')) ??
    node.children.find(({ named }) => named);
  return inner && nameOf(inner);
}

/** It skips the inside of named functions, which is most of a file. */
function demandsOf({ root }: Tree, structure: Structure): Demands {
  const demands: Demands = { signatures: new Map(), required: new Map() };
  const functions = setOf(structure.functions);
  const add = <T>(lists: Map<string, T[]>, name: string, items: T[]) =>
    lists.set(name, [...(lists.get(name) ?? []), ...items]);

  const visit = (node: SyntaxNode, parent: SyntaxNode, owner: string): void => {
    const isFunction = functions.has(node.type) || node.type === 'function_declarator';
    // A function that has no name of its own takes that of its variable or key.
    const named = isFunction && node.field === 'value' ? parent : node;
    const name =
      node.type === 'function_declarator' ? nameOf(node) : (textAt(named, 'name') ?? textAt(named, 'key'));
    if (isFunction && name) {
      add(demands.signatures, name === structure.initializer ? owner : name, [signatureOf(node, parent)]);
      return;
    }
    const body = childAt(node, 'body');
    if (name && body) {
      const members = body.children.filter((member) => structure.isRequired?.(member));
      add(
        demands.required,
        name,
        members.flatMap((member) => nameOf(member) ?? []),
      );
    }
    for (const child of node.children)
      if (child.named && MAY_DECLARE.test(child.text)) visit(child, node, (body && name) || owner);
  };
  visit(root, root, '');
  return demands;
}

/** Each mention of a name with the rest of its line or, given the parts that build a type, the code that builds it. */
function usesOf(name: string, { root, text }: Tree, structure: Structure, builds?: Set<string>): string[] {
  const declares = setOf(structure.declares);
  const usesIn = (node: SyntaxNode, builder?: SyntaxNode): string[] =>
    node.children.flatMap((child) => {
      if (!child.text.includes(name)) return [];
      const part = `${node.type}.${child.field ?? '*'}`;
      const building = builds?.has(part) ? node : builder;
      if (!NAME.test(child.type) || child.text !== name) return usesIn(child, building);
      if (builds) return building?.text ?? [];
      return declares.has(part) ? [] : text.slice(child.from).split('\n', 1);
    });
  return usesIn(root);
}
