import { readLibrary } from '@mergerace/server/packs/library';
import { readPack } from '@mergerace/server/packs/pack';
import { LIMITS } from '@mergerace/shared/limits';
import { framesOf } from '@mergerace/shared/match/recording';
import { describe, expect, it } from 'vitest';
import { QUICK_RULES, serveKnownDeals } from '../support/in-process.ts';
import { get, Player } from '../support/player.ts';
import { packsOf } from '../support/whole.ts';

const [MERGE, REBASE] = ['whole-receipt-helpers', 'whole-greeting-rebase'];
const library = readLibrary(packsOf(MERGE, REBASE).map((folder) => readPack(folder)));
const { url, dealFor } = await serveKnownDeals({
  library,
  rules: { ...QUICK_RULES, countdownMs: 0, fixWaitMs: 0 },
});

async function start(pack, settings = {}) {
  const player = await Player.host(url, {
    start: true,
    settings: { pack, length: 1, seconds: 0, scoring: 'accuracy', hints: true, ...settings },
  });
  await player.until(() => player.view);
  await player.move({ action: 'auto-merge' });
  return Object.assign(player, {
    give: (resolution) => player.move({ action: 'resolve', resolution }),
    refusalTo: async (action) =>
      (await player.refusalOf('move', { pr: 0, step: player.view.step, ...action })).reason,
    goOn: async () => {
      await player.move({ action: 'continue' });
      return player.view.stage === 'merge' ? player.move({ action: 'auto-merge' }) : player.view;
    },
  });
}

const greeting = (end = '', name = '(user.nickname ?? user.name).trim()') => ({
  text: `  const name = ${name};\n  return \`Hello, \${name}${end}\`;\n`,
});
const failures = ({ report }) => report.checks.filter(({ failure }) => failure).map(({ name }) => name);
const IMPORTS = { text: "import { format, pad, shout } from './text.js';\n" };

describe('a merge of several files', () => {
  it('is dealt only when its tier is chosen', async () => {
    const player = await Player.host(url, { settings: { pack: MERGE } });
    player.room.send('settings', { pack: 'built-in' });
    await player.until(() => player.state.settings.pack === 'built-in');
    expect(player.state.settings.tiers).toEqual([1, 2, 3, 4]);
    for (const language of ['javascript', 'java'])
      expect(dealFor({ tiers: [5], language, conflictChance: 0.5 }).map(({ tier }) => tier)).toEqual(
        Array(8).fill(5),
      );
  });

  it('refuses what a conflict does not offer, and an edit of a file that git has not merged', async () => {
    const player = await start(MERGE);
    const refusalOf = (resolution) => player.refusalTo({ action: 'resolve', resolution });
    for (const resolution of [{ pick: 'both-local-first' }, { text: 'x' }, { regenerate: true }])
      expect(await refusalOf(resolution)).toBe('no-such-choice');
    for (const action of ['ask', 'skip', 'abort'])
      expect(await player.refusalTo({ action })).toBe('no-such-choice');
    for (const path of ['src/receipt.js', 'src/money.js', '../x.js', '__proto__'])
      expect(await refusalOf({ edits: [{ path, text: '' }] })).toBe('not-clean-file');
    const half = { path: 'src/text.js', text: 'x'.repeat(LIMITS.typedText / 2 + 1) };
    expect(await refusalOf({ edits: [half, half] })).toBe('bad-field');

    await player.give({ pick: 'local' });
    expect(await refusalOf({ edits: [{ path: 'src/text.js', text: '' }] })).toBe('no-such-choice');
  });

  it('judges a carried edit by the checks, names the file of a fault, and shows the answer after two tries', async () => {
    const player = await start(MERGE);
    const carry = (text) => player.give({ edits: [{ path: 'src/text.js', text }] });
    await carry('export const a = 1;\nexport const = 2;\n');
    expect(player.view.chunks[0].report.fault).toMatchObject({
      kind: 'syntax',
      path: 'src/text.js',
      line: 2,
    });
    await player.give(IMPORTS);
    expect(JSON.stringify(player.view)).not.toContain('follows the code');
    for (let step = 0; step < 3; step++) await player.move({ action: 'hint' });
    expect(player.view.chunks[0].hints[2]).toEqual([
      { code: 'carry-edit', values: { paths: 'src/text.js' } },
    ]);

    await carry('<<<<<<< HEAD\n');
    expect(player.view.chunks[0].report.fault).toMatchObject({ kind: 'markers', path: 'src/text.js' });
    await player.give({ pick: 'remote' });
    expect(player.view).toMatchObject({
      stage: 'landed',
      chunks: [{ status: 'revealed' }, { status: 'right' }],
    });
    expect(player.view.chunks[0].edits[0].lines.join()).toContain('padStart');
  });

  it('lets a wrong chunk be fixed in a clean file', async () => {
    const player = await start(MERGE);
    const text = `export const pad = (text, width) => text.padEnd(width, '.');
export const format = (cents) => '€' + (cents / 100).toFixed(2);
export const shout = (text) => text.toUpperCase();\n`;
    await player.give({ edits: [{ path: 'src/text.js', text }] });
    await player.give({ text: "import { format, pad, loud as shout } from './text.js';\n" });
    expect(player.view).toMatchObject({ stage: 'fix', current: 1 });
    await player.give({ edits: [{ path: 'src/text.js', text: `${text}export const loud = shout;\n` }] });
    expect(player.view.chunks.map(({ status }) => status)).toEqual(['right', 'fixed']);
  });
});

describe('a rebase', () => {
  it('shows no later stop early', async () => {
    const player = await start(REBASE);
    await player.give(greeting());
    expect(player.view.stage).toBe('continue');
    expect(JSON.stringify(player.view)).not.toMatch(/MAX_NAME = 30|name\}!|ends with an exclamation/);
  });

  it('goes through a commit that is already in what the player wrote', async () => {
    const player = await start(REBASE);
    await player.give({
      text: `  if (!user.nickname) return \`Hello, \${user.name.trim()}!\`;
  const name = user.nickname ?? user.name;
  return \`Hello \${name}!\`;\n`,
    });
    await player.goOn();
    await player.give({ pick: 'local' });
    expect(player.view.rebase.isEmpty).toBe(true);
    await player.goOn();
    expect(player.view).toMatchObject({ stage: 'landed', rebase: { fates: ['resolved', 'empty', 'empty'] } });
    await player.move({ action: 'next' });
    await player.until(() => player.review);
    expect(player.review.puzzles[0].chunks).toHaveLength(2);
    expect(player.review.standings[0]).toMatchObject({ right: 3, tried: 3, score: 400 });
  });

  it("accepts a pick at a later stop if it passes with the player's own text", async () => {
    const player = await start(REBASE);
    await player.give(greeting('!'));
    await player.goOn();
    await player.move({ action: 'skip' });
    await player.move({ action: 'auto-merge' });
    await player.give({ pick: 'local' });
    expect(player.view).toMatchObject({
      chunks: [{ status: 'right' }],
      rebase: { fates: ['resolved', 'skipped'], isEmpty: true },
    });
  });

  it('takes a skip that loses work for a wrong answer', async () => {
    const player = await start(REBASE);
    await player.move({ action: 'skip' });
    expect(player.view).toMatchObject({ stage: 'fix', rebase: { stop: 0, fates: [] } });
    expect(failures(player.view.chunks[0])).toEqual(['the nickname comes first']);
  });

  it('starts again on an abort, and scores no conflict twice', async () => {
    const player = await start(REBASE);
    for (let round = 0; round < LIMITS.aborts; round++) {
      await player.give(greeting('', `(user.nickname ?? user.name).trim() /* ${round} */`));
      await player.goOn();
      await player.move({ action: 'abort' });
      expect(player.view).toMatchObject({
        stage: 'merge',
        rebase: { stop: 0, fates: [] },
        chunks: [{ status: 'unresolved', lines: null }],
      });
      await player.move({ action: 'auto-merge' });
    }
    expect(await player.refusalTo({ action: 'abort' })).toBe('too-many-aborts');
    expect(player.me.score).toBe(QUICK_RULES.keyed + QUICK_RULES.typed);
  });

  it('is played by the AI, replayed and raced as a ghost, to the same scores', async () => {
    const player = await start(REBASE, { opponents: ['junior', 'senior'] });
    await player.give(greeting('', 'user.nickname || user.name.trim()'));
    await player.goOn();
    await player.move({ action: 'skip' });
    await player.move({ action: 'auto-merge' });
    await player.give(greeting('!'));
    await player.goOn();
    await player.move({ action: 'next' });
    await player.until(() => player.outcome);
    const { standings } = player.review;
    expect(standings.map(({ landed }) => landed)).toEqual([1, 1, 1]);

    const replay = await get(url, `replays/${player.outcome.replay}`);
    expect(JSON.stringify(replay)).not.toContain('Adelaide');
    const { racers } = framesOf(replay).at(-1);
    expect(standings.map(({ id }) => racers[id].score)).toEqual(standings.map(({ score }) => score));

    const rival = await Player.host(url, {
      ghost: { replay: player.outcome.replay, racer: player.welcome.seat },
    });
    await rival.finish(() => ({ pick: 'local' }));
    await rival.until(() => rival.review);
    expect(rival.review.standings[0]).toMatchObject({ level: 'ghost', score: 400 });
  });
});
