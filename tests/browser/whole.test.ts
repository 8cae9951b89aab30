import { join } from 'node:path';
import { readPack } from '@mergerace/server/packs/pack';
import { afterAll, expect, it } from 'vitest';
import { inChromium } from '../support/page.ts';
import { post } from '../support/player.ts';
import { serve } from '../support/served.ts';
import { LAPTOP, PHONE } from '../support/tab.ts';
import { packsOf } from '../support/whole.ts';

const [MERGE, REBASE] = ['whole-receipt-helpers', 'whole-greeting-rebase'];
const packs = packsOf(MERGE, REBASE);
const flags = ['--data', join(packs[0], '../data'), ...packs.flatMap((pack) => ['--pack', pack])];
let server = await serve(flags);
afterAll(() => server.stop());

async function start(open, pack, device) {
  const { code } = await post(server.url, 'rooms', {
    start: true,
    settings: { pack, length: 1, seconds: 0 },
  });
  const tab = await open(`${server.url}/r/${code}`, device);
  await tab.reaches({ stage: 'merge' });
  return tab;
}

async function restart(tabs) {
  await server.stop('SIGKILL');
  server = await serve([...flags, '--port', new URL(server.url).port]);
  return () => {
    for (const tab of tabs) tab.excuseFailedRequests();
  };
}

const openFile = (tab) => tab.page.locator('.files [aria-current="true"]').getAttribute('data-path');
const fates = (tab) =>
  tab.page.locator('.rebase [data-fate]').evaluateAll((items) => items.map(({ dataset }) => dataset.fate));

async function goToFile(tab, path) {
  if (tab.by === 'touch')
    await tab.press(tab.page.locator(`.files [data-path="${path}"]`), (file) => file.tap());
  else while ((await openFile(tab)) !== path) await tab.page.keyboard.press('ArrowRight');
}

const FIXED_TEXT = `export const pad = (text, width) => text.padEnd(width, '.');
export const shout = (text) => text.toUpperCase();
export const format = (cents) => '€' + (cents / 100).toFixed(2);`;
const greeting = (end) => `  const name = (user.nickname ?? user.name).trim(); // mine
  return \`Hello, \${name}${end}\`;`;

inChromium('whole merges, by keyboard on a laptop and by touch on a phone', (open) => {
  const onBoth = (pack) => Promise.all([LAPTOP, PHONE].map((device) => start(open, pack, device)));

  it('plays three files with a modify/delete, through a reload and a killed server', async () => {
    const tabs = await onBoth(MERGE);
    for (const tab of tabs) {
      expect(await tab.textOf('.files')).toMatch(
        /deleted by (us|them): src.money.js.*both modified: src.receipt.js.*src.text.js/,
      );
      await tab.autoMerge();
      await tab.sees('main deleted this file.');
      expect(await tab.textOf('.panel.result')).toMatch(/Delete the filegit rm src.money.js/);
      expect(await tab.seriousFindings()).toEqual([]);
      const mainIsLocal = (await tab.textOf('.panel.local h2')).includes('main');
      await tab.command('Delete the file', mainIsLocal ? 'l' : 'r');
      await tab.sees('a line of the receipt has two digits of cents');
      expect(await openFile(tab)).toBe('src/receipt.js');
      await tab.resolve({ text: "import { format, pad, shout } from './text.js';" });

      await tab.reaches({ stage: 'fix', current: 0 });
      await goToFile(tab, 'src/text.js');
      // On a phone its first change lies below the panel's first lines.
      if (tab.by === 'touch')
        await expect
          .poll(() => tab.page.locator('[data-viewport="local"]').evaluate(({ scrollTop }) => scrollTop))
          .toBeGreaterThan(0);
      await tab.type(FIXED_TEXT);
      await tab.page.reload();
      await tab.reaches({ stage: 'fix', current: 0 });
    }
    const excuse = await restart(tabs);
    for (const tab of tabs) {
      await goToFile(tab, 'src/text.js');
      await tab.sees('toFixed');
      await tab.command('Submit', 'Control+Enter');
      await tab.goOn(0);
      await tab.sees('Right: Carry the edit');
      expect(await tab.textOf('.reviewed figure.wrong')).toMatch(/first try.*git rm src.money.js/);
      expect(await tab.textOf('.reviewed')).toMatch(/Delete the file ✗, then Carry the edit ✓/);
      expect(await tab.seriousFindings()).toEqual([]);
    }
    excuse();
  });

  it("plays a rebase of three stops on the player's own text, through a reload and a killed server", async () => {
    const tabs = await onBoth(REBASE);
    for (const tab of tabs) {
      await tab.autoMerge();
      await tab.resolve({ text: greeting('') });
      await tab.command('Continue the rebase', 'Enter');
      await tab.reaches({ stop: 1, stage: 'merge' });
      await tab.autoMerge();
      await tab.resolve({ pick: 'local' });
      await tab.sees('Nothing is left of this commit');
      await tab.page.reload();
      await tab.reaches({ stop: 1, stage: 'continue' });
      expect(await fates(tab)).toEqual(['resolved', 'current', 'waiting']);
      expect(await tab.seriousFindings()).toEqual([]);
    }
    const excuse = await restart(tabs);
    for (const tab of tabs) {
      await tab.command('Continue the rebase', 'Enter');
      await tab.reaches({ stop: 2, stage: 'merge' });
      expect(await fates(tab)).toEqual(['resolved', 'empty', 'current']);
      expect(await tab.textOf('.panel.local')).toContain('// mine');
      await tab.autoMerge();
      await tab.resolve({ text: greeting('!') });
      await tab.command('Continue the rebase', 'Enter');
      await tab.goOn(0);
      await tab.sees('Rematch');
      const { stops } = readPack(packs[1]).entries[0].puzzle;
      expect(await tab.textOf('.reviewed > div')).toContain(stops.at(-1).remote.message);
      expect(await tab.textOf('.reviewed .signs')).toMatch(/^✓✓✓/);
    }
    excuse();
  });
});
