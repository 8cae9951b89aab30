import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { builtInDuel, skipUntil } from '../support/duel.ts';
import { commitFile, confirm, editorOf, fileIn, inPhase, ticketIn, typeFile } from '../support/duel-tab.ts';
import { serveKnownDeals } from '../support/in-process.ts';
import { inChromium } from '../support/page.ts';
import { post } from '../support/player.ts';
import { serve } from '../support/served.ts';
import { PHONE } from '../support/tab.ts';
import { tapConnections } from '../support/tap.ts';

const known = await serveKnownDeals();
const NICKNAME = '<img src=x><b>Bo';
const SECRET = '// only Ada has seen this';

inChromium('a duel', (open) => {
  it('of two people loses nothing to a reload in any phase or a killed server, and ends in a rematch', async () => {
    const duel = builtInDuel('pizza-order');
    const [{ tickets, merged }] = duel.rounds;
    const data = mkdtempSync(join(tmpdir(), 'mergerace-'));
    let server = await serve(['--data', data]);
    const { url } = server;
    const tap = await tapConnections(url);
    onTestFinished(async () => {
      tap.close();
      await server.stop();
      rmSync(data, { recursive: true });
    });
    const restart = async (meanwhile) => {
      await server.stop('SIGKILL');
      await meanwhile?.();
      server = await serve(['--data', data, '--port', new URL(url).port]);
    };

    const ada = await open(url);
    await ada.page.getByLabel('Your nickname').fill('Ada');
    expect(await ada.seriousFindings()).toEqual([]);
    await ada.click('Duel a friend');
    await ada.page.getByLabel('Which duel').selectOption(duel.id);
    const bo = await open(tap.url);
    await bo.page.getByLabel('Your nickname').fill(NICKNAME);
    await bo.page.getByLabel('Room code').fill(ada.page.url());
    await bo.click('Join');
    await ada.sees(NICKNAME);
    expect(await ada.seriousFindings()).toEqual([]);
    for (const tab of [ada, bo]) await tab.click("I'm ready");

    // Write: a draft that the server has never seen outlives the page.
    const [adas, bos] = [await ticketIn(ada, duel), await ticketIn(bo, duel)];
    await bo.click('Push');
    await bo.sees('Not pushed: every check has to pass first.');
    await ada.sees(/\d of 3 checks passing/);
    await typeFile(bo, bos.changes[0]);
    expect(await bo.seriousFindings()).toEqual([]);
    await bo.page.reload();
    await editorOf(bo).waitFor();
    expect(await fileIn(bo)).toBe(bos.changes[0]);

    // Push: one that is made while the server is dead arrives, although its page has gone too.
    await typeFile(ada, adas.changes[0].replace('  return total;', `  ${SECRET}\n$&`));
    await ada.page.keyboard.press('Control+Enter');
    await ada.sees('All checks pass. Push it!');
    await restart(async () => {
      await ada.page.keyboard.press('Control+Enter');
      await ada.page.goto('about:blank');
    });
    await ada.page.goBack();
    await ada.sees('Your push landed first');
    await bo.sees('pushed first');
    expect(await ada.seriousFindings()).toEqual([]);
    await bo.click('Push');
    await bo.sees('! [rejected]');
    await bo.page.reload();
    await bo.sees('Rejected: Ada pushed first');
    expect(tap.received()).not.toContain(SECRET);
    await bo.page.keyboard.press('Enter');

    // Merge: each has their own work as LOCAL.
    for (const tab of [ada, bo]) await inPhase(tab, 'merge');
    expect(tap.received()).toContain(SECRET);
    for (const hidden of [tickets[0].checks[0].run, adas.changes[2], merged])
      expect(tap.received()).not.toContain(hidden);
    expect(await ada.textOf('.panel.local')).toContain(SECRET);
    expect(await bo.textOf('.panel.remote')).toContain(SECRET);
    expect(await bo.seriousFindings()).toEqual([]);
    await bo.page.keyboard.press('l');
    await bo.command('Commit', 'Enter');
    await bo.sees("Ada's work is lost:");
    await bo.sees(adas.checks[0].name);
    expect(await bo.seriousFindings()).toEqual([]);
    await ada.click('Edit');
    await ada.sees(/A conflict marker is left in line \d/);
    expect(await ada.seriousFindings()).toEqual([]);
    await typeFile(ada, merged);
    await restart();
    for (const tab of [ada, bo]) await tab.page.reload();
    await editorOf(ada).waitFor();
    expect(await fileIn(ada)).toBe(merged);
    await ada.click('Commit');
    await ada.sees('Merged first!');
    await bo.sees(/Ada is waiting/);
    await bo.command(
      ...(bos === tickets[0] ? ['Both, local first', 'b'] : ['Both, remote first', 'Shift+B']),
    );
    await bo.command('Commit', 'Enter');

    // Look back.
    await ada.sees('You win, 320 to 230');
    await bo.page.reload();
    await bo.sees('Ada wins, 320 to 230');
    await bo.sees('Both sides added lines at the same place, before line 8 of the base.');
    expect(await bo.seriousFindings()).toEqual([]);
    const [download] = await Promise.all([
      bo.page.waitForEvent('download'),
      bo.click('Download the git repository'),
    ]);
    expect(readFileSync(await download.path(), 'latin1')).toContain('duel-pizza-order/.git/HEAD');

    await ada.click('Rematch');
    await bo.click('Ada wants a rematch');
    for (const tab of [ada, bo]) {
      await editorOf(tab).waitFor();
      tab.excuseFailedRequests();
    }
  });

  it('against the AI starts in one click on the home page', async () => {
    const tab = await open(known.url);
    await tab.click('Duel the AI');
    await editorOf(tab).waitFor();
    await tab.click('mergerace');
    await tab.sees('It is not over yet.');
    await tab.click('Go on');
    await editorOf(tab).waitFor();
  });

  it('against the AI goes through three rounds on a phone, each from the merge before', async () => {
    const duel = builtInDuel('py-high-scores');
    const { code } = await post(known.url, 'duels', { duel: duel.id, opponent: 'junior' });
    const tab = await open(`${known.url}/d/${code}`, PHONE);
    const MINE = '# my own merge\n';
    const soonSees = (text) => skipUntil(known.clock, tab.sees(text), 200);

    // The changes that meet the AI's on one line, whichever it pushes.
    await editorOf(tab).waitFor();
    expect(await tab.seriousFindings()).toEqual([]);
    const { base } = duel.rounds[0];
    const ticket = await ticketIn(tab, duel);
    await typeFile(tab, ticket.changes[0].replace(/( +(?:ranked =|for |return ).*)/g, '$1  # mine'));
    await tab.click('Push');
    await soonSees('CONFLICT (content)');
    expect(await tab.seriousFindings()).toEqual([]);
    await commitFile(tab, MINE + duel.rounds[0].merged);
    await soonSees('Round 1 of 3 is over');
    expect(await tab.seriousFindings()).toEqual([]);

    await tab.click('Next round');
    await tab.sees('This round starts from the winning merge of the last.');
    await editorOf(tab).waitFor();
    expect(await fileIn(tab)).not.toBe(base);
    for (const round of [1, 2]) {
      await inPhase(tab, 'write', round);
      await confirm(tab, 'Take the model change');
      await soonSees(/CONFLICT \(content\)|Merge made by|No conflict!/);
      if (await tab.control('Give up').count()) await confirm(tab, 'Give up');
      await soonSees(round === 1 ? 'Next round' : 'Rematch');
      if (round === 1) await tab.click('Next round');
    }
    await tab.click('Round 1');
    await tab.sees(MINE.trim());
    expect(await tab.page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  });
});
