import { readLibrary, sourceOf } from '@mergerace/server/packs/library';
import { Dealer } from '@mergerace/shared/puzzle/deal';
import { conflictsOf } from '@mergerace/shared/puzzle/puzzle';
import { expect, it } from 'vitest';
import { serveKnownDeals } from '../support/in-process.ts';
import { inChromium } from '../support/page.ts';

// The race deals the dice snippet's two steps, of which the first is on the local side.
const FIRST_STEP = '    if 3 in dice:,        points += 3';
const library = readLibrary();
const [builtIn] = library.packs;
builtIn.snippets = builtIn.snippets.filter(({ path }) => path === 'games/dice.py');
const seed = Array.from({ length: 2000 }, (_, number) => `${number}`).find((candidate) => {
  const dealer = new Dealer(sourceOf(builtIn, 'python'), candidate);
  const [puzzle] = dealer.match({ tiers: [2], length: 1, conflictChance: 0.9 });
  return `${puzzle.concepts}` === 'order-matters' && `${conflictsOf(puzzle)[0].chunk.local}` === FIRST_STEP;
});
const { url } = await serveKnownDeals({ library, newSeed: () => seed });
const languageIn = (tab) => tab.page.getByRole('combobox', { name: 'Language' });

inChromium('choosing a language', (open) => {
  it('races in Python, where indentation decides, and remembers the choice', async () => {
    const tab = await open(url);
    const { page } = tab;
    await languageIn(tab).selectOption('Python');
    await tab.sees('both in JavaScript');
    await tab.click('Make a room');
    await page.getByLabel('Length').selectOption('1');
    for (const tier of [/^1 · /, /^3 · /]) {
      await page.getByLabel(tier).click();
      await expect.poll(() => page.getByLabel(tier).isChecked()).toBe(false);
    }
    expect(await languageIn(tab).inputValue()).toBe('python');
    await tab.click('Start the race');
    await tab.reaches({ pr: 0, stage: 'merge' });
    await tab.autoMerge();

    const addSecondStep = async (keys) => {
      if (!(await page.locator('.editor').count())) await tab.command(/^Edit/, 'e');
      await page.getByRole('textbox', { name: /Your resolution/ }).waitFor();
      const start = page.locator('.starts').getByRole('button', { name: 'Local', exact: true });
      await tab.press(start, () => start.click());
      for (const key of keys) await page.keyboard.press(key);
      await page.keyboard.type('if 1 in dice:\npoints = 0');
      const typed = await page.locator('.cm-line').allTextContents();
      await tab.command('Submit', 'Control+Enter');
      return typed.slice(2);
    };
    expect(await addSecondStep(['Enter'])).toEqual(['        if 1 in dice:', '            points = 0']);
    await tab.reaches({ stage: 'fix' });
    expect(await tab.textOf('.checks')).toContain('a one scores nothing');
    expect(await addSecondStep(['Enter', 'Backspace'])).toEqual(['    if 1 in dice:', '        points = 0']);
    await tab.reaches({ stage: 'landed' });

    await page.goto(url);
    await page.reload();
    expect(await languageIn(tab).inputValue()).toBe('python');
  });

  it('says what the lessons and the ready plans fall back to', async () => {
    const tab = await open(`${url}/learn`);
    await languageIn(tab).selectOption('Java');
    await tab.sees('The lessons are not written in Java, so their examples and puzzles are in JavaScript');
    await tab.page.goto(`${url}/teach`);
    await tab.sees('The ready plans are not written in Java');
    expect(await tab.seriousFindings()).toEqual([]);
  });
});
