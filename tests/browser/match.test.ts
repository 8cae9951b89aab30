import { chunksOf } from '@mergerace/shared/merge/merge';
import { firstFile, firstStop } from '@mergerace/shared/puzzle/puzzle';
import { expect, it, onTestFinished } from 'vitest';
import { serveKnownDeals } from '../support/in-process.ts';
import { inChromium } from '../support/page.ts';
import { post, rightResolution } from '../support/player.ts';
import { MAX_SCRIPT_KB, scriptToReachARace } from '../support/script-size.ts';
import { wrongPick } from '../support/tab.ts';
import { tapConnections } from '../support/tap.ts';

const { url, dealFor } = await serveKnownDeals();
const SETTINGS = { tiers: [2, 3], length: 2, seconds: 0, conflictChance: 1, opponents: ['senior'] };
const NICKNAME = '<img src=x><b>hi';

inChromium('a match between two pages and the AI', (open) => {
  it(`is reached with under ${MAX_SCRIPT_KB} KB of script`, async () => {
    const kilobytes = await scriptToReachARace(await open('about:blank'), url);
    expect(kilobytes).toBeGreaterThan(0);
    expect(kilobytes).toBeLessThan(MAX_SCRIPT_KB);
  });

  it('runs from the lobby to a rematch, through a mistake, a reload and a lost connection', async () => {
    const deal = dealFor(SETTINGS);
    const last = deal[1];
    const tap = await tapConnections(url);
    onTestFinished(tap.close);
    const { code } = await post(url, 'rooms', { settings: SETTINGS });

    const host = await open(`${url}/r/${code}`);
    host.by = 'ctrl-keys';
    await host.sees('Start the race');
    const guest = await open(tap.url);
    guest.by = 'mouse';
    expect(await guest.seriousFindings()).toEqual([]);
    await guest.page.getByLabel('Your nickname').fill(NICKNAME);
    await guest.page.getByLabel('Room code').fill(code.toLowerCase());
    await guest.click('Join');
    await guest.click("I'm ready");
    await host.sees(NICKNAME);
    expect(await host.seriousFindings()).toEqual([]);
    await host.click('Start the race');

    await host.reaches({ pr: 0, stage: 'merge' });
    expect(await host.textOf('.notice')).toContain('MERGE CONFLICT — Ctrl+A to auto-merge');
    expect(await host.textOf('[data-announcer]')).toContain(firstStop(deal[0]).remote.message);
    expect(await host.textOf('[data-viewport="local"]')).toContain(
      chunksOf(firstFile(deal[0]).regions)[0].local.join('\n'),
    );
    expect(await host.textOf('.track')).toContain(`${NICKNAME}: 0 points`);
    await host.solve(deal[0], 0);

    // The host reloads with one chunk resolved, and finds it and the score as they were.
    await host.reaches({ pr: 1, stage: 'merge' });
    await host.autoMerge();
    await host.resolve(rightResolution(last, 0));
    await host.reaches({ pr: 1, current: 1 });
    expect(await host.textOf('.notice')).toContain('remaining — Ctrl+L local / Ctrl+R remote / Ctrl+B both');
    expect(await host.seriousFindings()).toEqual([]);
    const score = (await host.textOf('.track')).match(/You: [1-9]\d* points/)[0];
    const result = await host.textOf('[data-viewport="result"]');
    await host.page.reload();
    await host.reaches({ pr: 1, current: 1 });
    expect(await host.textOf('.track')).toContain(score);
    expect(await host.textOf('[data-viewport="result"]')).toBe(result);
    host.by = 'keys';
    await host.resolveRest(last, 1, 1);
    await host.sees('The review opens when the others are done');

    // The guest loses the connection, and then gets a chunk wrong.
    await guest.solve(deal[0], 0);
    await guest.reaches({ pr: 1, stage: 'merge' });
    const reconnected = guest.page.waitForEvent('websocket');
    tap.cut();
    await reconnected;
    await guest.page.getByText('Connection lost').waitFor({ state: 'hidden' });
    await guest.autoMerge();
    const keyed = last.key.answers.findIndex((_, index) => wrongPick(last, index));
    for (const current of last.key.answers.keys()) {
      await guest.reaches({ pr: 1, current });
      await guest.resolve(
        current === keyed ? { pick: wrongPick(last, keyed) } : rightResolution(last, current),
      );
    }
    await guest.reaches({ stage: 'fix', current: keyed });
    expect(await guest.textOf('.notice')).toContain('FIXING');
    expect(await guest.textOf('.feedback .checks')).toContain('FAIL');
    await expect.poll(() => host.textOf('.track')).toMatch(/hi: -?\d+ points, 1 of 2 landed, fixing/);
    await guest.offers('Local');
    expect(await guest.seriousFindings()).toEqual([]);
    await guest.resolve(rightResolution(last, keyed));
    await guest.goOn(1);

    await guest.sees('Right first time');
    const mistake = await guest.textOf('.reviewed[open]');
    expect(mistake).toContain(last.key.answers[keyed].why.replaceAll(/`|\*\*/g, ''));
    expect(mistake).toMatch(/You: .*✗, then .*✓.*AI · senior/);
    expect(await guest.seriousFindings()).toEqual([]);
    await host.sees('Right first time');
    expect(await host.page.locator('.standings tbody tr').count()).toBe(3);
    expect(await host.textOf('.standings')).toContain(NICKNAME);
    expect(await host.page.locator('main img').count()).toBe(0);

    await guest.click('Rematch');
    await host.sees('1 ready for a rematch');
    await host.click('Rematch');
    for (const tab of [host, guest]) {
      await tab.reaches({ pr: 0, stage: 'merge' });
      expect(await tab.textOf('.track')).toContain('You: 0 points');
    }
  });
});
