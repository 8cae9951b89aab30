import { isComment, type SyntaxNode } from '../languages/tree.ts';
import { childrenIn, type Source } from './source.ts';

/** A piece of one line. A string or comment of several lines has a token in each. */
export interface Token {
  text: string;
  column: number;
  /** A `name` is a variable or the like, and no property. A `word` is any other word. */
  role: 'name' | 'declared' | 'assigned' | 'word' | 'string' | 'comment' | 'sign';
  opensStatement?: boolean;
  /** A comma that ends a list, or a semicolon that ends a statement. */
  trailing?: boolean;
}

// The grammars name their nodes alike.
const STRING =
  /^(?!concatenated)(?:.*string(?:_literal|_value)?|.*_scalar|regex|heredoc(?:_body)?|nowdoc|char(?:acter)?_literal|jsx_text|text|preproc_(?:function_)?def)$/;
const INTERPOLATION = /^(?:interpolation|template_substitution|variable_name)$/;
const NAME =
  /^(?:(?:type_|package_)?identifier|shorthand_property_identifier.*|constant|name|variable_name)$/;
const BLOCK = /^(?:program|module|source_file|.*block|statement_list|compound_statement|.*_body|.*_case)$/;
const DECLARES = /declarat|definition|_item$|_spec(?:ifier)?$|parameter|^(?:method|class|module)$/;
const BINDS = /parameters$|_pattern$|^(?:import_clause|namespace_import|use_list)$/;
const ASSIGNS = /assignment|^(?:update_expression|for_in_statement|for_statement)$/;

/** The tokens of a line, as the parser read them. */
export function parsedTokens(source: Source, index: number): Token[] {
  const line = source.lines[index] ?? '';
  const start = source.startOf(index);
  const end = start + line.length + 1;
  const tokens: Token[] = [];
  let [column, opensStatement] = [0, false];

  const emit = (to: number, role: Token['role'], trailing = false): void => {
    const whole = `${line}\n`.slice(column, Math.max(to - start, 0));
    const text = role === 'string' ? whole : whole.trim();
    if (text) {
      tokens.push({ text, column: column + whole.indexOf(text), role, opensStatement, trailing });
      opensStatement = false;
    }
    column += whole.length;
  };
  const visit = (node: SyntaxNode, parent: SyntaxNode): void => {
    emit(node.from, 'word');
    if (node.named && node.from >= start && BLOCK.test(parent.type)) opensStatement = true;
    if (isComment(node)) emit(node.to, 'comment');
    else if (node.named && STRING.test(node.type)) {
      for (const child of childrenIn(node, start, end).filter(({ type }) => INTERPOLATION.test(type))) {
        emit(child.from, 'string');
        visit(child, node);
      }
      emit(node.to, 'string');
    } else if (node.named && NAME.test(node.type)) {
      emit(node.to, isProperty(line, column) ? 'word' : roleOfName(node, parent));
    } else if (node.children.length) {
      for (const child of childrenIn(node, start, end)) visit(child, node);
    } else emit(node.to, /\w/.test(node.text) ? 'word' : 'sign', isTrailing(node, parent));
  };
  for (const child of childrenIn(source.root, start, end)) visit(child, source.root);
  emit(end, 'word');
  return tokens;
}

function isProperty(line: string, column: number): boolean {
  return /(?:(?<!\.)\.|->)$/.test(line.slice(Math.max(column - 2, 0), column));
}

function roleOfName({ field }: SyntaxNode, { type }: SyntaxNode): Token['role'] {
  if (type === 'keyword_argument' && field === 'name') return 'word';
  if (type === 'dotted_name' || BINDS.test(type) || field === 'alias') return 'declared';
  if (DECLARES.test(type) && /^(?:name|declarator|pattern)$/.test(field ?? '')) return 'declared';
  if (type === 'expression_list' || (ASSIGNS.test(type) && /^(?:left|argument)$/.test(field ?? '')))
    return 'assigned';
  return 'name';
}

function isTrailing(sign: SyntaxNode, { type, children }: SyntaxNode): boolean {
  if (sign.type === ';') return children.at(-1) === sign && type !== 'empty_statement';
  // The comma is what makes `(1,)` a tuple.
  return (
    sign === children.at(-2) && sign.type === ',' && !children.at(-1)?.named && !/tuple|subscript/.test(type)
  );
}

const PLAIN =
  /(?<comment>^\s*(?:\/\*|\*(?:\s|\/|$)).*|(?<!\S)(?:\/\/|#(?:\s|$)).*)|(?<string>(["'`])(?:\\.|(?!\3)[^\\])*\3?)|(?<word>[\p{L}\p{N}_$]+(?:(?<=\d)\.\d\w*)*)|[-+*/<>=!&|?]+|\S/gu;

/** The tokens of a line that no parser has read, by the strings and comments that most languages have. */
export function plainTokens(line: string): Token[] {
  return [...line.matchAll(PLAIN)].map(({ 0: text, index: column, groups = {} }, place) => {
    const word = /^\d/.test(text) || isProperty(line, column) ? 'word' : 'name';
    const other = groups.comment ? 'comment' : groups.string ? 'string' : 'sign';
    return { text, column, role: groups.word ? word : other, opensStatement: place === 0 };
  });
}

export function isName({ role }: Token): boolean {
  return role === 'name' || role === 'declared' || role === 'assigned';
}

/** The names among tokens, or only those in one role. */
export function namesIn(lines: readonly Token[][], role?: Token['role']): Set<string> {
  const names = new Set<string>();
  for (const tokens of lines)
    for (const token of tokens) if (role ? token.role === role : isName(token)) names.add(token.text);
  return names;
}

export function replaceTokens(
  line: string,
  tokens: readonly Token[],
  replace: (token: Token) => string,
): { line: string; tokens: Token[] } {
  // The token of a string that goes on in the next line holds the line end.
  const ended = `${line}\n`;
  let [written, copied] = ['', 0];
  const replaced = tokens.map((token) => {
    written += ended.slice(copied, token.column);
    const now = { ...token, text: replace(token), column: written.length };
    written += now.text;
    copied = token.column + token.text.length;
    return now;
  });
  return { line: (written + ended.slice(copied)).slice(0, -1), tokens: replaced };
}
