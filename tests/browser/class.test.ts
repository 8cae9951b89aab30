import { readFileSync } from 'node:fs';
import { firstStop } from '@mergerace/shared/puzzle/puzzle';
import { swapSides } from '@mergerace/shared/puzzle/swap';
import { expect, it } from 'vitest';
import { serveKnownDeals } from '../support/in-process.ts';
import { inChromium } from '../support/page.ts';
import { rightResolution } from '../support/player.ts';
import { PHONE } from '../support/tab.ts';

const { url: loopback, library } = await serveKnownDeals();
const url = loopback.replace('127.0.0.1', 'classroom.test');
const puzzle = library.packs[0].curated.find(({ id }) => id === 'greeting-two-changes');
const typedAt = puzzle.key.answers.findIndex(({ accepted }) => !accepted.length);

inChromium(
  'a class on plain http',
  (open) => {
    it('goes from its making to the export, with a late joiner and a host reload', async () => {
      const host = await open(url);
      expect(await host.page.evaluate(() => isSecureContext)).toBe(false);
      await host.click('Run a class');
      await host.page.getByRole('radio', { name: /Your own/ }).check();
      await host.page.getByLabel('Title', { exact: true }).fill('Tuesday <b>lab</b>');
      await host.page.getByLabel('Scoring').selectOption('accuracy');
      await host.click('Or choose single puzzles');
      await host.page.getByLabel('Search').fill(puzzle.title);
      await host.click(new RegExp(`^${puzzle.title}`));
      await host.sees(firstStop(puzzle).local.message);
      await host.page.getByLabel(`Include ${puzzle.title}`).check();
      expect(await host.seriousFindings()).toEqual([]);
      await host.click('Close');
      expect(await host.seriousFindings()).toEqual([]);
      await host.click('Create the class');

      await host.click('Show my private link');
      const privateLink = await host.page.getByLabel('Your private link').inputValue();
      const code = await host.textOf('header .room-code');
      const projector = await open(`${url}/projector/${code}`);
      await projector.sees(`${url}/c/${code}/`);

      const join = async (tab, nickname) => {
        await tab.page.getByLabel('Your name or nickname').fill(nickname);
        await tab.click('Join');
        return tab;
      };
      const first = await open(url);
      await first.page
        .getByLabel('Room code')
        .fill(` ${code.toLowerCase().replaceAll('0', 'o').replaceAll('1', 'l')}`);
      await first.click('Join');
      await join(first, 'Zoë');
      await first.sees('The host starts the next round');
      const second = await join(await open(`${url}/c/${code}`, PHONE), '=1+1');
      await projector.sees('2 learners');

      await host.click('Start round 1');
      await first.solve(puzzle, 0);
      await first.goOn(0);
      await host.click('Pause');
      await second.sees('The host has stopped the clock');
      await host.page.reload();
      await host.click('Resume');

      // The second to join has the sides swapped, and types something that the checks fail.
      const swapped = swapSides(puzzle);
      await second.reaches({ stage: 'merge' });
      expect(await second.textOf('.panel.local .message')).toBe(firstStop(puzzle).remote.message);
      await second.autoMerge();
      for (const current of puzzle.key.answers.keys()) {
        await second.reaches({ current });
        await second.resolve(
          current === typedAt ? { text: '// see the other file' } : rightResolution(swapped, current),
        );
      }
      await second.reaches({ stage: 'fix' });

      const late = await join(await open(`${url}/c/${code}`), 'zoë');
      await late.reaches({ stage: 'merge' });
      await host.sees('zoë 2');
      await projector.sees('Top places');
      expect(await projector.textOf('body')).not.toContain('=1+1');
      for (const tab of [host, projector]) expect(await tab.seriousFindings()).toEqual([]);

      // The private link opens the console on another device, and leaves the address bar.
      const other = await open(privateLink);
      await other.click('End round and debrief');
      expect(other.page.url()).toBe(`${url}/host/${code}`);
      await second.sees('Your review of round 1');
      await other.click('Accept as right');
      const best = 100 * puzzle.key.answers.length + 50;
      await second.sees(`${best} points`);
      expect(await projector.textOf('body')).not.toContain('see the other file');
      await other.click('Show on the projector');
      await projector.sees('Accepted by the host');
      for (const tab of [other, projector, second]) expect(await tab.seriousFindings()).toEqual([]);

      await host.click('Report');
      await host.sees('By concept');
      expect(await host.textOf('h1')).toBe('Tuesday <b>lab</b>');
      expect(await host.seriousFindings()).toEqual([]);
      const download = async (name) => {
        const [file] = await Promise.all([host.page.waitForEvent('download'), host.click(name)]);
        return readFileSync(await file.path(), 'utf8');
      };
      expect(await download('Export CSV')).toMatch(
        new RegExp(`^\uFEFF"Learner".*\r\n"'=1\\+1",${best},.*\r\n"Zoë",${best},.*\r\n"zoë 2",0,`),
      );
      expect(JSON.parse(await download('Export JSON')).learners).toHaveLength(3);
    }, 400_000);

    it('has a connection test, which tells when sockets are blocked', async () => {
      const tab = await open(`${url}/test`);
      await tab.sees('You can play from here');
      await tab.page.routeWebSocket(/./, (socket) => socket.close());
      await tab.page.reload();
      await tab.sees('WebSockets are blocked');
      await tab.sees('You cannot play from here');
    });
  },
  ['--host-resolver-rules=MAP classroom.test 127.0.0.1', '--no-proxy-server'],
);
