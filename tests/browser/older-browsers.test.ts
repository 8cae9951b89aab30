import { merge } from '@mergerace/shared/merge/merge';
import { oneStop } from '@mergerace/shared/puzzle/puzzle';
import { puzzleView } from '@mergerace/shared/puzzle/view';
import { expect, it } from 'vitest';
import { stillness } from '../support/canvas.ts';
import { serveKnownDeals } from '../support/in-process.ts';
import { inChromium } from '../support/page.ts';
import { post } from '../support/player.ts';

const { url, library } = await serveKnownDeals();
const model = library.packs[0].curated.find(({ id }) => id === 'coupon-then-round');
const regions = merge({
  base: ['a == b; // привет'],
  local: ['a === b; // привет'],
  remote: ['a != b; // привет'],
});
const puzzle = {
  ...model,
  source: 'imported',
  stops: oneStop(puzzleView(model), {
    path: 'a.js',
    regions,
    conflicts: [{ kind: 'content', proposal: null }],
  }),
  key: { checks: [], modules: {}, answers: [{ accepted: ['local'], solutions: [], mistakes: [], why: '' }] },
};
library.packs.push({
  id: 'signs',
  name: 'Signs',
  tiers: [puzzle.tier],
  languages: [],
  snippets: [],
  curated: [puzzle],
});

/** Runs in the page. `window.written` gets each text that is drawn, with whether its font had loaded. */
function watchText() {
  window.written = [];
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
    window.written.push({ text, inFont: document.fonts.check(this.font, text) });
    fillText.call(this, text, ...place);
  };
}

const written = (page) => page.evaluate(() => window.written);

inChromium('Chromium without what older browsers lack', (open) => {
  async function race(prepare) {
    const settings = { pack: 'signs', tiers: [puzzle.tier], length: 1, seconds: 0 };
    const { code } = await post(url, 'rooms', { settings, start: true });
    const tab = await open('about:blank');
    await tab.page.addInitScript(watchText);
    await prepare(tab.page);
    await tab.page.goto(`${url}/r/${code}`, { waitUntil: 'domcontentloaded' });
    await tab.reaches({ stage: 'merge' });
    return tab;
  }

  it('as Safari, draws no ligature, and draws a script again once its font has come', async () => {
    const fontMayLoad = Promise.withResolvers();
    const { page } = await race(async (page) => {
      await page.route(/cyrillic/, (route) => fontMayLoad.promise.then(() => route.continue()));
      await page.addInitScript(() => {
        delete CanvasRenderingContext2D.prototype.letterSpacing;
        document.fonts.addEventListener('loadingdone', (event) => event.stopImmediatePropagation());
      });
    });
    const greetings = async () => (await written(page)).filter(({ text }) => text.includes('привет'));
    await expect.poll(greetings).not.toEqual([]);
    await stillness(page);
    const texts = (await written(page)).map(({ text }) => text);
    expect(texts.join('')).toContain('===');
    expect(texts.filter((text) => /[=!]=/.test(text))).toEqual([]);

    expect((await greetings()).at(-1).inFont).toBe(false);
    fontMayLoad.resolve();
    await expect.poll(async () => (await greetings()).at(-1).inFont).toBe(true);
  });

  it('as Firefox 115, draws the board and plays', async () => {
    const tab = await race((page) =>
      page.addInitScript(() => {
        delete Intl.Segmenter;
        delete Object.groupBy;
        delete Map.groupBy;
        delete Promise.withResolvers;
        delete Set.prototype.union;
        delete AbortSignal.any;
      }),
    );
    await expect
      .poll(() => written(tab.page))
      .toContainEqual({ text: expect.stringContaining('привет'), inFont: true });
    await tab.solve(puzzle, 0);
    await tab.sees('Race over');
  });
});
