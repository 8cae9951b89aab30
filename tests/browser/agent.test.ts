import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Agent } from '@mergerace/git/agent/agent';
import { ConflictResolution } from '@mergerace/git/agent/settings';
import { conflictAt, firstFile } from '@mergerace/shared/puzzle/puzzle';
import { puzzleView } from '@mergerace/shared/puzzle/view';
import { suggest } from '@mergerace/shared/resolver/suggest';
import { afterAll, expect, it } from 'vitest';
import { hostClass } from '../support/class.ts';
import { serveKnownDeals } from '../support/in-process.ts';
import { inChromium } from '../support/page.ts';
import { post } from '../support/player.ts';
import { ROOT } from '../support/served.ts';

const THRESHOLD = 0.7;
const folder = mkdtempSync(join(tmpdir(), 'mergerace-'));
afterAll(() => rmSync(folder, { recursive: true }));
const counter = join(folder, 'calls');
const standIn = [
  join(ROOT, 'tests/support/stand-in-agent.ts'),
  '--confidence',
  '0.4',
  '--hang-every',
  '2',
  '--counter',
  counter,
];
const agent = new Agent(
  ConflictResolution.parse({ timeoutMs: 8000, agent: { command: [process.execPath, ...standIn] } }),
);
const { url, library, dealFor } = await serveKnownDeals({
  advisor: { threshold: THRESHOLD, agent, callsPerHour: 100, patienceMs: 8000 },
});

const oneChunk = library.packs[0].curated.filter(
  (puzzle) => puzzle.tier === 2 && puzzle.key.answers.length === 1 && !conflictAt(puzzle, 0).proposal,
);
const isSure = (puzzle) => suggest(puzzleView(puzzle), 0).confidence >= THRESHOLD;

inChromium('the AI in the game', (open) => {
  it('applies sure advice at a cost, and leaves unsure advice to the player', async () => {
    const sure = oneChunk.find(
      (puzzle) =>
        isSure(puzzle) &&
        puzzle.key.answers[0].accepted.some(
          (pick) =>
            suggest(puzzleView(puzzle), 0).lines.join() ===
            firstFile(puzzle)
              .regions.find(({ kind }) => kind === 'chunk')
              [pick]?.join(),
        ),
    );
    const unsure = oneChunk.find(
      (puzzle) => !isSure(puzzle) && puzzle.key.answers[0].accepted.includes('both-local-first'),
    );
    const round = { puzzles: [sure.id, unsure.id], ask: true, seconds: 3000 };
    const { host, code } = await hostClass(url, [round], { scoring: 'accuracy' });
    const tab = await open(`${url}/r/${code}`);
    await tab.sees('The host starts');
    host.room.send('start', { round: 0 });

    await tab.autoMerge();
    await tab.command('Ask the AI', 'h');
    await tab.sees('The AI applied');
    expect(await tab.textOf('.points')).toBe('✓ +50');
    await tab.goOn(0);

    await tab.autoMerge();
    await tab.click('Ask the AI');
    await tab.sees('The AI suggests: Both, local first');
    expect(await tab.textOf('.advice')).toMatch(/The stand-in says so\. 40% sure, by agent.*you decide/);
    await tab.reaches({ pr: 1, stage: 'resolve' });
    expect(await tab.seriousFindings()).toEqual([]);
    await tab.command('Use its suggestion', 'y');
    await tab.sees('You finished with 100 points');
  }, 240_000);

  it('races as the agent level, whose hangs stall nothing, and can be turned off for players', async () => {
    const settings = {
      tiers: [3],
      length: 4,
      conflictChance: 1,
      seconds: 0,
      opponents: ['agent'],
      ask: false,
    };
    const tab = await open(`${url}/r/${(await post(url, 'rooms', { settings, start: true })).code}`);
    await tab.autoMerge();
    await tab.offers('Edit');
    expect(await tab.control('Ask the AI').count()).toBe(0);

    await expect
      .poll(() => tab.textOf('.track ol'), { timeout: 200_000 })
      .toMatch(/\(AI, agent\): \d+ points, 4 of 4 landed/);
    const deal = dealFor(settings);
    await tab.resolveRest(deal[0], 0);
    await tab.race(deal, 1);
    await tab.sees('Rematch');
    const review = await tab.textOf('main');
    expect(review).toMatch(/by agent/);
    expect(review).toMatch(/standing in for the agent/);
    expect(readFileSync(counter, 'utf8').trim().split('\n').length).toBeGreaterThanOrEqual(3);
  }, 400_000);
});
