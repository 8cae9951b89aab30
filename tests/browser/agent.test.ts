import { join } from 'node:path';
import { Agent } from '@mergerace/git/agent/agent';
import { ConflictResolution } from '@mergerace/git/agent/settings';
import { chunksOf } from '@mergerace/shared/merge/merge';
import { conflictAt, firstFile } from '@mergerace/shared/puzzle/puzzle';
import { puzzleView } from '@mergerace/shared/puzzle/view';
import { DEFAULT_THRESHOLD } from '@mergerace/shared/resolver/confidence';
import { suggest } from '@mergerace/shared/resolver/suggest';
import { expect, it, vi } from 'vitest';
import { hostClass } from '../support/class.ts';
import { serveKnownDeals } from '../support/in-process.ts';
import { inChromium } from '../support/page.ts';
import { post } from '../support/player.ts';
import { ROOT } from '../support/served.ts';

const command = [process.execPath, join(ROOT, 'tests/support/stand-in-agent.ts'), '--confidence', '0.4'];
const agent = new Agent(ConflictResolution.parse({ agent: { command } }));
const advisor = { threshold: DEFAULT_THRESHOLD, agent, callsPerHour: 100, patienceMs: 60_000 };
const { url, library, clock, dealFor } = await serveKnownDeals({ advisor });

const oneChunk = library.packs[0].curated.filter(
  (puzzle) => puzzle.tier === 2 && puzzle.key.answers.length === 1 && !conflictAt(puzzle, 0).proposal,
);
const isSure = (puzzle) => suggest(puzzleView(puzzle), 0).confidence >= DEFAULT_THRESHOLD;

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
  });

  it('races as the agent level, whose hangs stall nothing, and can be turned off for players', async () => {
    // Every second call hangs. The others answer at once, so the game need not wait long.
    advisor.patienceMs = 100;
    const ask = vi.spyOn(agent, 'ask').mockImplementation(async ({ regions }) =>
      ask.mock.calls.length % 2
        ? chunksOf(regions).map(({ local, remote }) => ({
            lines: [...local, ...remote],
            confidence: 0.4,
            strategy: 'agent',
            reason: 'Both.',
          }))
        : new Promise(() => {}),
    );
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

    const trackLater = () => {
      clock.skip(10_000);
      return tab.textOf('.track ol');
    };
    await expect.poll(trackLater).toMatch(/\(AI, agent\): \d+ points, 4 of 4 landed/);
    const deal = dealFor(settings);
    await tab.resolveRest(deal[0], 0);
    await tab.race(deal, 1);
    await tab.sees('Rematch');
    const review = await tab.textOf('main');
    expect(review).toMatch(/by agent/);
    expect(review).toMatch(/standing in for the agent/);
    expect(ask.mock.calls.length).toBeGreaterThanOrEqual(3);
  });
});
