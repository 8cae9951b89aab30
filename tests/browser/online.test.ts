import { QUICK_SETTINGS } from '@mergerace/server/league/quick-match';
import { QUICK_WAIT_MS } from '@mergerace/shared/race/modes';
import { expect, it } from 'vitest';
import { serveKnownDeals } from '../support/in-process.ts';
import { inChromium } from '../support/page.ts';
import { Player, post } from '../support/player.ts';

const { url, dealFor, clock } = await serveKnownDeals();
const deal = dealFor(QUICK_SETTINGS);

inChromium('online play', (open) => {
  it('goes through a quick match, a change of rating, the replay and a ghost race', async () => {
    const tab = await open(url);
    await tab.page.getByLabel('Your nickname').fill('quick one');
    const { key } = await post(url, 'guests', {});
    await tab.click('Quick match');
    await tab.page.waitForURL(/\/r\//);
    const { code } = await post(url, 'quick', { nickname: 'rival' }, { authorization: `Bearer ${key}` });
    const rival = await Player.join(url, code, undefined, key);
    expect(tab.page.url()).toBe(`${url}/r/${code}`);
    clock.skip(QUICK_WAIT_MS);
    await rival.until(() => rival.view);
    await rival.leave();

    await tab.race(deal);
    await tab.page.locator('.rating').waitFor();
    expect(await tab.textOf('.rating')).toMatch(/^Rating 1,\d{3} \+\d+$/);
    expect(await tab.textOf('.standings')).toMatch(/AI · mid.*3\. rival +left/);
    const score = await tab.textOf('.standings .me td:first-of-type');

    await tab.click('Replay');
    await tab.reaches({ pr: 0, stage: 'merge' });
    expect(await tab.page.locator('.scrubber option:checked').last().textContent()).toBe('quick one');
    await tab.page.getByLabel('Time in the race').press('End');
    await tab.reaches({ pr: deal.length - 1, stage: 'done' });
    expect(await tab.textOf('.track ol')).toContain(`quick one: ${score.replace(',', '')} points`);
    await tab.page.getByLabel('Time in the race').press('Home');
    await tab.click('Play');
    await tab.page.locator('.pr-line:not([data-pr="0"])').waitFor();
    expect(await tab.seriousFindings()).toEqual([]);

    await tab.click('Race this ghost');
    await tab.page.waitForURL(/\/r\//);
    await expect.poll(() => tab.textOf('.track ol')).toContain('quick one (ghost)');
    await tab.race(deal);
    await tab.sees('Rematch');
    expect(
      await tab.page.locator('.standings tr', { hasText: 'ghost' }).locator('td').first().textContent(),
    ).toBe(score);

    // The profile moves to another browser, in the light theme there.
    await tab.page.goto(`${url}/profile`);
    await tab.sees('after 1 rated race');
    await tab.click('Show my recovery code');
    const other = await open(`${url}/profile`, { colorScheme: 'light' });
    await other.sees('after 0 rated races');
    await other.page
      .getByLabel(/from another browser/)
      .fill(await tab.page.getByLabel('Your recovery code').inputValue());
    await other.click('Recover');
    await other.sees('copy that first');
    expect(await other.textOf('main')).toContain('after 0 rated races');
    await other.click('Yes, replace this profile');
    await other.sees('after 1 rated race');
    for (const each of [tab, other]) expect(await each.seriousFindings()).toEqual([]);
  }, 400_000);

  it('sounds a verdict unless muted, and keeps the mute and the light theme', async () => {
    const settings = { tiers: [3], length: 2, conflictChance: 1, seconds: 0 };
    const [first, second] = dealFor(settings);
    const tab = await open(url);
    await tab.page.addInitScript(() => {
      const { start } = OscillatorNode.prototype;
      window.notes = 0;
      OscillatorNode.prototype.start = function (at) {
        window.notes++;
        start.call(this, at);
      };
    });
    await tab.page.goto(`${url}/r/${(await post(url, 'rooms', { settings, start: true })).code}`);
    await tab.solve(first, 0);
    await tab.reaches({ pr: 1 });
    expect(await tab.page.evaluate(() => window.notes)).toBeGreaterThan(0);

    await tab.click('Mute');
    await tab.click('Light theme');
    await tab.page.reload();
    await tab.reaches({ pr: 1 });
    expect(await tab.page.locator('html').getAttribute('data-theme')).toBe('light');
    expect(await tab.seriousFindings()).toEqual([]);
    await tab.solve(second, 1);
    await tab.sees('Rematch');
    expect([await tab.page.evaluate(() => window.notes), await tab.seriousFindings()]).toEqual([0, []]);
  }, 240_000);
});
