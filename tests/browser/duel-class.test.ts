import { AWAY_MS } from '@mergerace/server/rooms/duel/runner';
import { expect, it } from 'vitest';
import { builtInDuel, skipUntil } from '../support/duel.ts';
import { commitFile, confirm, editorOf, inPhase, pushChange } from '../support/duel-tab.ts';
import { serveKnownDeals } from '../support/in-process.ts';
import { inChromium } from '../support/page.ts';

const { url, clock } = await serveKnownDeals();
const duel = builtInDuel('pizza-order');
const NAMES = ['Ada', 'Bola', 'Cyrus', 'Dede', 'Emil'];

inChromium('a duel round in a class of five', (open) => {
  it('pairs everyone, stands in for one who leaves, and ends in a debrief without names and a report', async () => {
    const host = await open(`${url}/teach`);
    await host.page.getByRole('radio', { name: /Your own/ }).check();
    await host.page.getByLabel(/^Play/).selectOption({ label: `Duel: ${duel.title} (JavaScript)` });
    expect(await host.seriousFindings()).toEqual([]);
    await host.click('Create the class');
    const code = await host.textOf('header .room-code');
    const tabs = new Map();
    for (const name of NAMES) {
      const tab = await open(`${url}/c/${code}`);
      await tab.page.getByLabel('Your name or nickname').fill(name);
      await tab.click('Join');
      await tab.sees('The host starts the next round');
      tabs.set(name, tab);
    }

    await host.click('Start round 1');
    await host.sees('3 pairs');
    const rows = await host.page.locator('.pairs tbody tr').all();
    const pairs = await Promise.all(rows.map((row) => row.locator('bdi').allTextContents()));
    expect(pairs.flat().sort()).toEqual([...NAMES, 'Resolver']);
    const [odd] = pairs.find((pair) => pair.includes('Resolver'));
    const [[winner, loser], [stays, leaves]] = pairs.filter((pair) => !pair.includes('Resolver'));
    const phaseOf = (name, phase) =>
      host.page.locator('.pairs tr', { hasText: name }).locator('.tag', { hasText: phase }).waitFor();

    for (const name of [stays, winner, loser]) await pushChange(tabs.get(name), duel);
    await phaseOf(winner, 'Push');
    await tabs.get(loser).page.keyboard.press('Enter');
    for (const name of [winner, loser]) await inPhase(tabs.get(name), 'merge');
    await phaseOf(winner, 'Merge');
    await phaseOf(odd, 'Write');
    await tabs.get(loser).page.keyboard.press('l');
    await tabs.get(loser).command('Commit', 'Enter');
    await host.sees('FIXING');
    expect(await host.seriousFindings()).toEqual([]);
    await host.click('Pause');
    await tabs.get(odd).sees('The host has stopped the clock');
    await host.click('Resume');
    await editorOf(tabs.get(odd)).waitFor();
    for (const name of [winner, loser]) {
      await commitFile(tabs.get(name), duel.rounds[0].merged);
      await tabs.get(name).sees(/Merged first|The other pairs are finishing/);
    }

    await tabs.get(leaves).page.goto('about:blank');
    await tabs.get(stays).sees(/^away$/);
    clock.skip(AWAY_MS);
    await tabs.get(stays).sees('the AI stands in');
    await confirm(tabs.get(odd), 'Take the model change');
    await skipUntil(clock, inPhase(tabs.get(stays), 'merge'), 200);

    await host.click('End round and debrief');
    await host.page.locator('.cases button').last().click();
    await host.click('Show on the projector');
    const projector = await open(`${url}/projector/${code}`);
    for (const [tab, part] of [
      [host, '.round-panel'],
      [projector, 'main'],
    ]) {
      await tab.sees(/line 8 of the base/);
      expect(await tab.textOf(part)).not.toMatch(new RegExp(NAMES.join('|')));
      expect(await tab.seriousFindings()).toEqual([]);
    }

    const first = tabs.get(winner);
    await first.sees('The class is over.');
    await first.page.reload();
    await first.sees('You win, 320 to 230');
    expect(await first.seriousFindings()).toEqual([]);
    await host.click('Report');
    const rowOf = (name) => host.page.getByRole('row', { name: new RegExp(`^${name}`) }).textContent();
    expect(await rowOf(winner)).toContain('320');
    expect(await rowOf(loser)).toContain('230');
    expect(await host.seriousFindings()).toEqual([]);
  });
});
