import type { ParserName } from '@mergerace/shared/languages/language';
import { languageOf } from '@mergerace/shared/languages/languages';
import type { Parser, Tree } from '@mergerace/shared/languages/tree';
import { locate, WASM_FILES } from './grammars.ts';
import { toTree } from './tree.ts';

const MAX_LENGTH = 2_000_000;
/** Recovering from errors can take far longer than the size of a text suggests. */
const MAX_MILLISECONDS = 5000;

/** The strategies and the check of their result read the same texts: the three versions and the merge. */
const TREES_KEPT = 4;

const recent: { name: ParserName; tree: Tree }[] = [];
let runtime: Promise<typeof import('web-tree-sitter')> | undefined;
const parsers = new Map<ParserName, Promise<Parser>>();

/** The parser for a file, if its language has one. Each grammar is loaded when it is first asked for. */
export async function parserFor(path: string): Promise<Parser | undefined> {
  const name = languageOf(path).parser;
  if (!name) return undefined;
  if (!parsers.has(name)) parsers.set(name, load(name));
  return parsers.get(name);
}

async function start() {
  const treeSitter = await import('web-tree-sitter');
  await treeSitter.Parser.init({ locateFile: () => locate(WASM_FILES.runtime) });
  return treeSitter;
}

async function load(name: ParserName): Promise<Parser> {
  runtime ??= start();
  const treeSitter = await runtime;
  const grammar = await treeSitter.Language.load(locate(WASM_FILES[name]));
  const parser = new treeSitter.Parser().setLanguage(grammar);

  return (text) => {
    if (text.length > MAX_LENGTH) return undefined;
    const known = recent.find((each) => each.name === name && each.tree.text === text);
    if (known) return known.tree;

    const deadline = performance.now() + MAX_MILLISECONDS;
    // web-tree-sitter frees a tree's memory when the tree is collected.
    const parsed = parser.parse(text, null, { progressCallback: () => performance.now() > deadline });
    if (!parsed) {
      // A parser that was stopped would otherwise go on from there with the next text.
      parser.reset();
      return undefined;
    }
    const tree = toTree(parsed.rootNode, text);
    recent.unshift({ name, tree });
    recent.splice(TREES_KEPT);
    return tree;
  };
}
