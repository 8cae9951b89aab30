import { PICKS, type Pick } from '../../merge/resolution.ts';
import type { Random } from '../../random.ts';
import { againstComment, commentChanged, writeComment } from './comments.ts';
import {
  addAfter,
  asComment,
  changeConstant,
  constantAt,
  type Edit,
  findFunction,
  findLine,
  findMention,
  type Mutation,
  type Rewrite,
  removeLines,
  rename,
  reorderParameters,
  replaceLine,
} from './mutations.ts';
import { type Snippet, type SnippetCheck, writingOf } from './snippet.ts';

/** Two mutations that collide in one chunk. `accepted` is written as if `first` were local. */
export interface Clash {
  concept: string;
  /** The index of a base line at the chunk. */
  at: number;
  /** What the base has here, if not the snippet's own lines. Both mutations replace these edits. */
  base?: Edit[];
  first: Mutation;
  second: Mutation;
  accepted: readonly Pick[];
  /** Where no pick is right: turns a line of `second` into a line of the solution. */
  solve?: (line: string) => string;
  together?: SnippetCheck;
  hint: string;
  why: (firstBranch: string, secondBranch: string) => string;
}

type Finder = (snippet: Snippet, random: Random) => Clash[];

const ONLY_A_COMMENT = 'only touched a comment, which is easy to redo';

/** Whether some of a rewrite lands in the context, away from the chunk at line `at`. */
function reachesContext({ edits }: Rewrite, at: number): boolean {
  const lines = [...new Set([at, ...edits.map((edit) => edit.at)])];
  return Math.max(...lines) - Math.min(...lines) >= lines.length;
}

const comments: Finder = (snippet, random) =>
  snippet.comments.map(({ above, notes }) => {
    const at = findLine(snippet, above);
    const [one, another] = random.twoOf(notes);
    const first = writeComment(snippet, at, one, random);
    const dropped = first.edits.filter(({ remove }) => remove).map((edit) => ({ ...edit, insert: [] }));
    return {
      concept: 'comments',
      at,
      first: { ...first, checks: [commentChanged(snippet, at)] },
      second:
        dropped.length && random.chance(0.5)
          ? { message: 'drop a needless comment', edits: dropped, checks: [] }
          : writeComment(snippet, at, another, random),
      accepted: PICKS,
      hint: 'Does anything in this chunk run?',
      why: () => 'Both branches changed only a comment. The code runs the same whichever you keep.',
    };
  });

const twins: Finder = (snippet, random) =>
  snippet.twins.map(({ after, spellings, messages, check }) => {
    const [text, otherText] = random.twoOf(spellings);
    const [message, otherMessage] = random.twoOf(messages);
    return {
      concept: 'same-intent',
      at: findLine(snippet, after),
      first: addAfter(snippet, after, { text, message, check }),
      second: addAfter(snippet, after, { text: otherText, message: otherMessage, check }),
      accepted: PICKS,
      hint: 'Would any input tell these two apart?',
      why: () =>
        'Both branches made the same improvement in different words. One is enough, and two do no harm.',
    };
  });

const renames: Finder = (snippet, random) =>
  snippet.variables.flatMap(({ name, renames, notes }) => {
    const at = findMention(snippet, name);
    const newName = random.oneOf(renames);
    const change = rename(snippet, name, newName);
    if (!reachesContext(change, at)) return [];
    return {
      concept: 'rename',
      at,
      ...againstComment(snippet, at, change, notes, random),
      accepted: ['local'],
      hint: 'Which name do the lines that merged by themselves use?',
      why: (a, b) =>
        `${a} renamed \`${name}\` to \`${newName}\`, and lines outside the chunk already use the new name. ${b} ${ONLY_A_COMMENT}.`,
    };
  });

const signatures: Finder = (snippet, random) =>
  snippet.functions.map(({ name, notes }) => {
    const at = findFunction(snippet, name);
    return {
      concept: 'changed-signature',
      at,
      ...againstComment(snippet, at, reorderParameters(snippet, name), notes, random),
      accepted: ['local'],
      hint: `In RESULT, in what order is \`${name}\` given its arguments?`,
      why: (a, b) =>
        `${a} swapped the parameters of \`${name}\`, and its callers merged in the new order. ${b} ${ONLY_A_COMMENT}.`,
    };
  });

const constants: Finder = (snippet, random) =>
  snippet.constants.map(({ name, values, notes }) => {
    const at = findMention(snippet, name);
    const value = random.oneOf(values);
    const original = constantAt(snippet, at);
    const smallerSteps = values.filter((other) => (other - original) * (value - other) > 0);
    const run = writingOf(snippet).countAssignments?.(name);
    const together = run ? { name: `${name} is set only once`, run, expect: 1 } : undefined;
    const common = { concept: 'constants', at, accepted: ['local'] as const, together };
    if (!smallerSteps.length) {
      return {
        ...common,
        ...againstComment(snippet, at, changeConstant(snippet, name, value), notes, random),
        hint: 'Compare each side with the base. Who changed the value?',
        why: (a, b) =>
          `${a} set \`${name}\` to ${value}. ${b} still has the old value, and ${ONLY_A_COMMENT}.`,
      };
    }
    const otherValue = random.oneOf(smallerSteps);
    const [words, operator] = value > otherValue ? ['at least', '>='] : ['at most', '<='];
    const bounded = (bound: number): Mutation => ({
      ...changeConstant(snippet, name, bound),
      message: `${name} must be ${words} ${bound}`,
      checks: [{ name: `${name} is ${words} ${bound}`, run: `${name} ${operator} ${bound}`, expect: true }],
    });
    return {
      ...common,
      first: bounded(value),
      second: bounded(otherValue),
      hint: 'Read both commit messages. Is there a value that satisfies the two?',
      why: (a, b) =>
        `${a} needs \`${name}\` to be ${words} ${value}, and ${b} ${words} ${otherValue}. Only ${value} satisfies both.`,
    };
  });

const entries: Finder = (snippet, random) =>
  snippet.entries.map(({ after, options }) => {
    const [one, another] = random.twoOf(options);
    return {
      concept: 'independent-additions',
      at: findLine(snippet, after),
      first: addAfter(snippet, after, one),
      second: addAfter(snippet, after, another),
      accepted: ['both-local-first', 'both-remote-first'],
      hint: 'The base has nothing here. What is lost if you keep one side?',
      why: () => 'Each branch added something of its own at the same place. Keep both, in either order.',
    };
  });

const steps: Finder = (snippet) =>
  snippet.steps.map(({ after, first, second, together, reason }) => ({
    concept: 'order-matters',
    at: findLine(snippet, after),
    first: addAfter(snippet, after, first),
    second: addAfter(snippet, after, second),
    accepted: ['both-local-first'],
    together,
    hint: 'Both additions are wanted. Follow one value through them in each order.',
    why: (a, b) => `Both additions are needed, that of ${a} before that of ${b}. ${reason}`,
  }));

const fixes: Finder = (snippet, random) =>
  snippet.fixes.map(({ line, partial, full, notes }) => {
    const at = findLine(snippet, line);
    const common = { at, first: replaceLine(snippet, at, full), accepted: ['local'] as const };
    if (random.chance(0.3)) {
      return {
        ...common,
        concept: 'bug-fix',
        ...againstComment(snippet, at, common.first, notes, random),
        hint: 'Compare each side with the base. Who changed what the code does?',
        why: (a, b) => `${a} fixed this line. ${b} still has the bug, and ${ONLY_A_COMMENT}.`,
      };
    }
    return {
      ...common,
      concept: 'superset',
      second: replaceLine(snippet, at, partial),
      hint: "Try each side's line on the case in the other side's commit message.",
      why: (a, b) =>
        `Both branches fixed this line. The fix on ${a} (${full.message}) also does what ${b} wanted (${partial.message}).`,
    };
  });

const removals: Finder = (snippet, random) =>
  snippet.removals.map((removal) => {
    const at = findLine(snippet, removal.text[0] ?? '');
    return {
      concept: 'deliberate-deletion',
      at,
      first: removeLines(at, removal),
      second: writeComment(snippet, at, random.oneOf(removal.notes), random),
      accepted: ['local'],
      hint: 'One side is empty. Does the base have these lines, and does a commit message mention them?',
      why: (a, b) =>
        `${a} removed these lines on purpose (${removal.message}). ${b} only commented on them, so the deletion stands.`,
    };
  });

/** The counterpart of a deliberate deletion: here the empty side is the wrong one. */
const todos: Finder = (snippet, random) => {
  const additions = [
    ...snippet.entries.flatMap(({ after, options }) => options.map((addition) => ({ after, addition }))),
    ...snippet.steps.flatMap(({ after, first, second }) =>
      [first, second].map((addition) => ({ after, addition })),
    ),
  ];
  if (!additions.length) return [];
  const { after, addition } = random.oneOf(additions);
  const todo = addAfter(snippet, after, {
    ...addition,
    text: [asComment(snippet, `TODO: ${addition.message}`)],
  });
  return [
    {
      concept: 'delete-vs-modify',
      at: findLine(snippet, after),
      base: todo.edits,
      first: addAfter(snippet, after, addition),
      second: {
        message: random.oneOf(['move a TODO to the issue tracker', 'clear out a TODO']),
        edits: todo.edits.map((edit) => ({ ...edit, insert: [] })),
        checks: [],
      },
      accepted: ['local', 'both-local-first', 'both-remote-first'],
      hint: 'One side is empty. Look at the base: what did that side remove?',
      why: (a, b) =>
        `${b} removed only a TODO comment. ${a} replaced it with the code that it asked for, which stays.`,
    },
  ];
};

/** A rename that reaches a line which the other side changed for a reason of its own. */
const renamesOfChangedLines: Finder = (snippet, random) => {
  const changes = [
    ...snippet.fixes.map(({ line, full }) => {
      const at = findLine(snippet, line);
      return { at, change: replaceLine(snippet, at, full) };
    }),
    ...snippet.functions.map(({ name }) => ({
      at: findFunction(snippet, name),
      change: reorderParameters(snippet, name),
    })),
  ];
  return snippet.variables.flatMap(({ name, renames }) =>
    changes.flatMap(({ at, change }): Clash[] => {
      const newName = random.oneOf(renames);
      const first = rename(snippet, name, newName);
      if (!first.edits.some((edit) => edit.at === at)) return [];
      return [
        {
          concept: 'same-line',
          at,
          first,
          second: change,
          accepted: [],
          solve: first.rewrite,
          hint: "Each side changed something else in the same line. Start from one and type in the other's change.",
          why: (a, b) =>
            `No pick keeps both changes. Take the code of ${b} (${change.message}) and write \`${newName}\` for \`${name}\` in it, as ${a} did.`,
        },
      ];
    }),
  );
};

const FINDERS = [
  comments,
  twins,
  renames,
  signatures,
  constants,
  entries,
  // Listed twice, so that more chunks need both sides. Otherwise always picking one side would score too well.
  steps,
  steps,
  fixes,
  removals,
  todos,
  renamesOfChangedLines,
];

/** The clashes to draw from, at every place where the snippet can have one. */
export function possibleClashes(snippet: Snippet, random: Random): Clash[] {
  return FINDERS.flatMap((find) => find(snippet, random));
}
