import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { shareOfColourIn, stillness, watchCanvases } from '../support/canvas.ts';
import { hostClass } from '../support/class.ts';
import { firefoxPath, launchFirefox, NO_FIREFOX } from '../support/firefox.ts';
import { serveKnownDeals } from '../support/in-process.ts';
import { post, rightResolution } from '../support/player.ts';

const { url, library, dealFor } = await serveKnownDeals();
const SETTINGS = { tiers: [3], length: 2, seconds: 0, conflictChance: 1 };
const KEYS = { local: 'l', remote: 'r', 'both-local-first': 'b', 'both-remote-first': 'B' };

describe.skipIf(!firefoxPath)(firefoxPath ? 'in Firefox' : `in Firefox (${NO_FIREFOX})`, () => {
  let browser = null;
  const errors = [];
  beforeAll(async () => {
    browser = await launchFirefox();
  });
  afterEach(() => expect(errors.splice(0), 'console errors').toEqual([]));
  afterAll(() => browser?.close());

  /** In a window of its own, since a tab in the background draws no frames. */
  async function open(path) {
    const page = await browser.newPage({ type: 'window' });
    page.setDefaultTimeout(60_000);
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    page.on('pageerror', (error) => errors.push(error.message));
    await page.evaluateOnNewDocument(watchCanvases);
    await page.goto(url + path);
    return page;
  }

  const sees = (page, text) =>
    page.waitForFunction((wanted) => document.body.textContent.includes(wanted), {}, text);
  const button = (name) => `xpath///button[contains(., "${name}")][not(@aria-disabled="true")]`;
  const click = async (page, name) => (await page.waitForSelector(button(name))).click();
  const chord = async (page, key) => {
    await page.keyboard.down('Control');
    await page.keyboard.press(key);
    await page.keyboard.up('Control');
  };

  async function solve(page, puzzle, pr) {
    const reaches = (position) =>
      page.waitForSelector(`.pr-line[data-pr="${pr}"]${position}:not([aria-busy="true"])`);
    await page.bringToFront();
    await reaches('[data-stage="merge"]');
    await click(page, 'Auto-merge');
    for (const current of puzzle.key.answers.keys()) {
      await reaches(`[data-stage="resolve"][data-current="${current}"]`);
      if (await page.$(button('Reject'))) await page.keyboard.press('n');
      const { pick, text } = rightResolution(puzzle, current);
      await page.waitForSelector(button('Edit'));
      await page.keyboard.press(KEYS[pick] ?? 'e');
      if (pick) continue;
      await page.waitForFunction(() => document.activeElement.shadowRoot?.activeElement);
      await chord(page, 'a');
      await page.keyboard.type(text.trim());
      await chord(page, 'Enter');
    }
  }

  it('draws the board, and plays a race to its review', async () => {
    const { code } = await post(url, 'rooms', { settings: SETTINGS, start: true });
    const page = await open(`/r/${code}`);
    await page.waitForSelector('.pr-line[data-stage="merge"]');
    await stillness(page);
    for (const [selector, colour] of [
      ['[data-viewport="remote"]', '--remote'],
      ['.lanes', '--green'],
    ]) {
      const shot = await (await page.$(selector)).screenshot();
      expect(await shareOfColourIn(page, shot, colour), selector).toBeGreaterThan(0);
    }
    for (const [pr, puzzle] of dealFor(SETTINGS).entries()) await solve(page, puzzle, pr);
    await sees(page, 'Race over');
    await page.close();
  });

  it('runs a class round with a typed answer, from the console to the projector', async () => {
    const puzzle = library.packs[0].curated.find(({ id }) => id === 'greeting-two-changes');
    const { code, hostKey } = await hostClass(url, [{ puzzles: [puzzle.id] }], { scoring: 'accuracy' });
    const host = await open(`/host/${code}#${hostKey}`);
    const learner = await open(`/c/${code}`);
    await (await learner.waitForSelector('main input')).type('Zoë');
    await click(learner, 'Join');
    await sees(host, 'Zoë');
    await click(host, 'Start round 1');
    await solve(learner, puzzle, 0);
    await host.waitForSelector('.cell.right');
    await click(host, 'End round and debrief');
    await sees(learner, 'Your review of round 1');
    await click(host, 'Show on the projector');
    await host.waitForSelector('.toolbar [aria-pressed="true"]');
    await learner.goto(`${url}/projector/${code}`);
    await sees(learner, 'A right resolution');
  });
});
