import { expect, it } from 'vitest';
import { shareOfColour, stillness } from '../support/canvas.ts';
import { serveKnownDeals } from '../support/in-process.ts';
import { inChromium } from '../support/page.ts';
import { post } from '../support/player.ts';
import { PHONE } from '../support/tab.ts';

const { url, dealFor } = await serveKnownDeals();
const SETTINGS = { tiers: [3], length: 1, seconds: 0, conflictChance: 1 };
const [puzzle] = dealFor(SETTINGS);

async function newRace() {
  return `${url}/r/${(await post(url, 'rooms', { settings: SETTINGS, start: true })).code}`;
}

/** Only a canvas puts these colours there. */
async function expectDrawn({ page }, context) {
  await stillness(page);
  expect(
    await page
      .locator('.panels canvas')
      .evaluate((canvas, kind) => Boolean(canvas.getContext(kind)), context),
  ).toBe(true);
  for (const side of ['local', 'remote'])
    expect(await shareOfColour(page, `[data-viewport="${side}"]`, `--${side}`), side).toBeGreaterThan(0);
  expect(await shareOfColour(page, '.lanes', '--green'), 'track').toBeGreaterThan(0);
}

/** Buttons that are off the screen, too small for a finger or too narrow for their text. */
function unusableButtons({ page }) {
  return page.locator('.race button').evaluateAll((buttons) =>
    buttons
      .filter((button) => {
        const { left, top, right, bottom, height } = button.getBoundingClientRect();
        const isInside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
        return (
          button.checkVisibility() && (!isInside || height < 24 || button.scrollWidth > button.clientWidth)
        );
      })
      .map(({ textContent }) => textContent),
  );
}

inChromium(
  'with WebGL',
  (open) => {
    it('draws with WebGL, up to the top of panels that have grown', async () => {
      const tab = await open(await newRace(), { viewport: { width: 1000, height: 500 } });
      await tab.reaches({ stage: 'merge' });
      await expectDrawn(tab, 'webgl2');
      await tab.page.setViewportSize({ width: 1000, height: 1200 });
      await expectDrawn(tab, 'webgl2');
    });
  },
  [],
  { webgl: true },
);

inChromium('other screens and settings', (open) => {
  it('draws the board without WebGL, and plays', async () => {
    const tab = await open(await newRace());
    await tab.autoMerge();
    await expectDrawn(tab, '2d');
    await tab.resolveRest(puzzle, 0);
    await tab.sees('Race over');
  });

  it('plays by touch on a phone, either way up', async () => {
    const tab = await open(await newRace(), PHONE);
    await tab.sees('tap Auto-merge');
    await tab.autoMerge();
    await stillness(tab.page);
    expect(
      await tab.page.locator('.panels canvas').evaluate(({ width, clientWidth }) => width / clientWidth),
    ).toBe(2);
    expect(await tab.seriousFindings()).toEqual([]);

    for (const viewport of [{ width: 844, height: 340 }, PHONE.viewport]) {
      await tab.page.setViewportSize(viewport);
      expect(await unusableButtons(tab)).toEqual([]);
      await tab.click('Edit');
      await tab.offers('Submit');
      expect(await unusableButtons(tab)).toEqual([]);
      await tab.click('Cancel');
    }
    await tab.resolveRest(puzzle, 0);
    await tab.sees('Race over');
    expect(await tab.page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  });

  it('goes straight to the last frame when motion is reduced', async () => {
    const tab = await open(await newRace(), { reducedMotion: 'reduce' });
    const { page } = tab;
    await tab.reaches({ stage: 'merge' });
    // With the clock stopped, anything that moves stays at its start, and never stops drawing.
    await page.evaluate(() => {
      const now = performance.now();
      performance.now = () => now;
      addEventListener('animationstart', ({ animationName }) => console.error(`${animationName} moves`));
    });
    await tab.autoMerge();
    await tab.resolve({ pick: puzzle.key.answers[0].accepted[0] });
    await tab.reaches({ current: 1 });
    await stillness(page);
    expect(await shareOfColour(page, '[data-viewport="result"]', '--green')).toBeGreaterThan(0);
  });
});
