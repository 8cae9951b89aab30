import { afterAll, afterEach, beforeAll, describe, expect } from 'vitest';
import { chromiumPath, launchChromium, NO_CHROMIUM } from './chromium.ts';
import { Tab } from './tab.ts';

/**
 * A suite with a Chromium of its own, skipped by name where there is none. `body` gets `open(url, options)`,
 * which gives a `Tab` as a new visitor. A test fails if one of its tabs is left with a console error.
 * WebGL is off unless asked for, since drawing it without a graphics card is slow.
 */
export function inChromium(name, body, args = [], { webgl = false } = {}) {
  describe.skipIf(!chromiumPath)(chromiumPath ? name : `${name} (${NO_CHROMIUM})`, () => {
    let browser = null;
    const tabs = [];
    beforeAll(async () => {
      browser = await launchChromium(webgl ? args : [...args, '--disable-3d-apis']);
    });
    afterEach(async () => {
      const errors = tabs.flatMap((tab) => tab.errors);
      await Promise.all(tabs.splice(0).map(({ page }) => page.context().close()));
      expect(errors, 'console errors').toEqual([]);
    });
    afterAll(() => browser?.close());

    body(async (url, options) => {
      const tab = await Tab.open(browser, url, options);
      tabs.push(tab);
      return tab;
    });
  });
}
