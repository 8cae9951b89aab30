import { indentOf, type Lines } from '../../merge/lines.ts';
import type { Random } from '../../random.ts';
import { asComment, type Edit, isComment, type Mutation } from './mutations.ts';
import { type Snippet, type SnippetCheck, writingOf } from './snippet.ts';

const PANEL_COLUMNS = 48;

/** A line's comment, or its lack of one. */
interface Comment {
  above?: string;
  beside?: string;
}

function commented(snippet: Snippet, { above, beside }: Comment, [line = '', ...rest]: Lines): Lines {
  return [
    ...(above ? [indentOf(line) + asComment(snippet, above)] : []),
    beside ? line + writingOf(snippet).commentGap + asComment(snippet, beside) : line,
    ...rest,
  ];
}

/** Puts `lines` in place of the line at `at` and of the comment above it. */
function withComment(snippet: Snippet, at: number, lines: Lines, comment: Comment): Edit {
  const start = isComment(snippet, snippet.text[at - 1]) ? at - 1 : at;
  return { at: start, remove: at + 1 - start, insert: commented(snippet, comment, lines) };
}

function messageFor(from: Comment, to: Comment, random: Random): string {
  if (!to.above && !to.beside) return random.oneOf(['drop a needless comment', 'remove a comment']);
  if (!from.above && !from.beside) return random.oneOf(['add a comment', 'leave a note for readers']);
  return random.oneOf(['reword a comment', 'clarify a comment']);
}

/** Writes a comment above a line, in place of the one that is there. */
export function writeComment(snippet: Snippet, at: number, note: string, random: Random): Mutation {
  const old = isComment(snippet, snippet.text[at - 1]) ? snippet.text[at - 1] : undefined;
  const insert = [indentOf(snippet.text[at] ?? '') + asComment(snippet, note)];
  return {
    message: messageFor({ above: old }, { above: note }, random),
    edits: [old ? { at: at - 1, remove: 1, insert } : { at, remove: 0, insert }],
    checks: [],
  };
}

/** A check that the base fails, and that any new comment above the line passes. So does removing an old one. */
export function commentChanged(snippet: Snippet, at: number): SnippetCheck {
  const [above = '', line = ''] = [at - 1, at].map((index) => snippet.text[index]?.trim());
  const { hasLine, hasCommentAbove } = writingOf(snippet);
  return isComment(snippet, above)
    ? { name: `the old comment "${above}" is gone`, run: hasLine(above), expect: false }
    : { name: `a comment stands above "${line}"`, run: hasCommentAbove(line), expect: true };
}

/**
 * Makes one side change the line at `at`, while the other adds, rewords or removes that line's comment.
 * The comment that the base has and the one that it becomes are drawn alike, so that neither
 * length nor a comment tells which side changed the code.
 */
export function againstComment(
  snippet: Snippet,
  at: number,
  change: Mutation,
  notes: readonly string[],
  random: Random,
): { base: Edit[]; first: Mutation; second: Mutation } {
  const line = snippet.text.slice(at, at + 1);
  const changed = change.edits.find((edit) => edit.at === at)?.insert ?? line;
  const comments = notes.map((note): Comment => {
    const fits = [line, changed].every(
      (lines) => (commented(snippet, { beside: note }, lines)[0] ?? '').length <= PANEL_COLUMNS,
    );
    return fits && random.chance(0.5) ? { beside: note } : { above: note };
  });
  const [kept, touched] = random.twoOf([{}, ...comments]);
  const elsewhere = change.edits.filter((edit) => edit.at !== at);
  return {
    base: [withComment(snippet, at, line, kept)],
    first: { ...change, edits: [...elsewhere, withComment(snippet, at, changed, kept)] },
    second: {
      message: messageFor(kept, touched, random),
      edits: [withComment(snippet, at, line, touched)],
      checks: [],
    },
  };
}
