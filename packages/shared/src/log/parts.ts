import { z } from 'zod';

// The shapes that every log format has in common. They import nothing of today's game, which may change.

export const text = z.string();
export const number = z.number();
export const flag = z.boolean();
export const texts = z.array(text);
const side = z.enum(['local', 'remote']);
const pick = z.enum(['local', 'remote', 'both-local-first', 'both-remote-first']);
const tier = z.literal([1, 2, 3, 4, 5]);
const level = z.enum(['junior', 'mid', 'senior', 'agent']);
export const scoring = z.enum(['speed', 'accuracy']);

export function event<Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) {
  return z.object({ type: z.literal(type), at: number, ...shape });
}

const versions = { base: texts, local: texts, remote: texts };
const commit = z.object({ branch: text, message: text });
export const commits = { local: commit, remote: commit };

export const about = {
  id: text,
  title: text,
  tier,
  source: z.enum(['generated', 'curated', 'imported']),
  pack: text.optional(),
  concepts: texts,
  operation: z.enum(['merge', 'rebase', 'cherry-pick', 'stash-pop']),
};

export const file = {
  path: text,
  regions: z.array(
    z.discriminatedUnion('kind', [
      z.object({ kind: z.literal('context'), ...versions, merged: texts }),
      z.object({ kind: z.literal('chunk'), ...versions }),
    ]),
  ),
  endings: z.object({ crlf: flag, unterminated: z.array(z.enum(['base', 'local', 'remote'])) }).optional(),
};

const edits = z.array(z.object({ path: text, lines: texts }));
const answer = z.object({
  accepted: z.array(pick),
  solutions: z.array(texts),
  mistakes: z.array(z.object({ loses: side, lines: texts })),
  why: text,
  hint: text.optional(),
  edits: edits.optional(),
  generated: text.optional(),
});

const yes = z.literal(true).optional();
const fileVersion = z
  .object({ path: text, content: text.optional(), binary: yes, executable: yes })
  .optional();
const kind = z.enum([
  'content',
  'add/add',
  'broken',
  'broken-tree',
  'whole-file',
  'modify/delete',
  'rename/delete',
  'rename/rename',
  'binary',
  'generated',
]);

/** Since format 2. */
export const stop = z.object({
  ...commits,
  files: z
    .array(
      z.object({
        ...file,
        conflicts: z.array(z.object({ kind, proposal: texts.nullable() })),
        versions: z.object({ base: fileVersion, local: fileVersion, remote: fileVersion }).optional(),
      }),
    )
    .min(1),
  numbers: z.array(number).optional(),
  personal: yes,
});

export const key = {
  checks: z.array(
    z.object({
      name: text,
      for: z.enum(['local', 'remote', 'merge']),
      file: text.optional(),
      stops: z.tuple([number, number]).optional(),
      run: text,
      expect: z.unknown().optional(),
      throws: text.optional(),
    }),
  ),
  modules: z.record(text, text),
  answers: z.array(answer),
};

export const verdict = z.object({
  passed: flag,
  checks: z.array(z.object({ name: text, failure: z.object({ expected: text, actual: text }).optional() })),
  fault: z
    .object({
      kind: z.enum(['markers', 'syntax', 'crash', 'time', 'memory', 'recursion', 'output', 'unrecognised']),
      message: text,
      line: number.optional(),
      path: text.optional(),
    })
    .optional(),
});

const position = { pr: number, step: number };
const move = event('move', {
  racer: text,
  move: z.discriminatedUnion('action', [
    z.object({
      ...position,
      action: z.enum(['auto-merge', 'next', 'hint', 'ask', 'continue', 'skip', 'abort']),
    }),
    z.object({
      ...position,
      action: z.literal('resolve'),
      resolution: z.union([
        z.object({ pick }),
        z.object({ text }),
        z.object({ regenerate: z.literal(true) }),
        z.object({ edits: z.array(z.object({ path: text, text })) }),
      ]),
    }),
  ]),
  report: verdict.optional(),
  onward: z
    .object({
      fates: z.array(z.enum(['applied', 'resolved', 'empty', 'skipped'])),
      halt: z.object({ stop, answers: z.array(answer) }).optional(),
      fromModel: flag.optional(),
    })
    .optional(),
  advice: z.object({ lines: texts, confidence: number, strategy: text, reason: text, sure: flag }).optional(),
  strategy: text.optional(),
  lagMs: number.optional(),
  waitedMs: number.optional(),
});

export const played = event('played', {
  round: number,
  absent: texts.optional(),
  event: z.discriminatedUnion('type', [
    move,
    event('hand-in', { racer: text, pr: number, lines: texts, report: verdict }),
    event('ruling', { pr: number, chunk: number, gist: text, path: text.optional(), accepted: flag }),
    event('enter', { racer: text, sides: number }),
    event('extend', { ms: number, racer: text.optional() }),
    event('gap', { from: number }),
    event('pause', {}),
    event('resume', {}),
    event('end', {}),
  ]),
});

const language = z.enum(['default', 'javascript', 'typescript', 'python', 'java']);

const settings = z.object({
  pack: text,
  language: language.default('default'),
  tiers: z.array(tier),
  length: number,
  seconds: number,
  conflictChance: number,
  opponents: z.array(level),
  hints: flag,
  ask: flag,
  scoring,
});

export const joined = { nickname: text, keyHash: text, guest: text.optional() };
export const reclaimed = event('reclaimed', { codeHash: text, keyHash: text });
export const locked = event('locked', { locked: flag });

export const raceCreated = {
  mode: z.enum(['race', 'ghost', 'quick', 'daily', 'lesson', 'practice']),
  request: z.object({
    start: flag.optional(),
    lesson: text.optional(),
    practice: texts.optional(),
    learned: texts.optional(),
  }),
  settings,
  day: text.optional(),
};
export const rivals = {
  ghost: z.object({ nickname: text, guest: text.nullish(), moves: z.array(move) }).optional(),
  opponents: z.array(level).optional(),
};
export const settingsChanged = event('settings', { change: settings.extend({ language }).exactPartial() });

export const roundPlan = z.object({
  title: text,
  notes: text,
  pack: text,
  language: language.default('default'),
  puzzles: texts,
  concepts: texts,
  tiers: z.array(tier),
  length: number,
  seconds: number,
  scored: flag,
  opponent: level.nullable(),
  hints: flag,
  ask: flag,
  terminal: flag,
});
export const roundEvents = [
  event('started', { round: number }),
  event('skipped', { round: number, skipped: flag }),
  event('homework', { deadline: number }),
] as const;
