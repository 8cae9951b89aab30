import { openDatabase } from '@mergerace/server/store/database';
import { chunksOf } from '@mergerace/shared/merge/merge';
import { firstFile, firstStop } from '@mergerace/shared/puzzle/puzzle';
import { isProposalRight } from '@mergerace/shared/puzzle/solution';
import { expect, it, onTestFinished } from 'vitest';
import { hostClass } from '../support/class.ts';
import { serveKnownDeals } from '../support/in-process.ts';
import { inChromium } from '../support/page.ts';
import { Player, post, rightResolution } from '../support/player.ts';
import { PHONE, wrongPick } from '../support/tab.ts';
import { tapConnections } from '../support/tap.ts';

const database = await openDatabase({});
const { url, library, clock, dealFor } = await serveKnownDeals({ database });
const SETTINGS = { tiers: [3], length: 1, seconds: 0, conflictChance: 1 };
const [puzzle] = dealFor(SETTINGS);
const curated = (id) => library.packs[0].curated.find((other) => other.id === id);
const SHORT_PHONE = { ...PHONE, viewport: { width: 375, height: 553 } };

const roomFor = async (request) => (await post(url, 'rooms', request)).code;
const progressOf = ({ page }) => page.evaluate(() => JSON.parse(localStorage['mergerace.progress']));

inChromium("a player's place", (open) => {
  const joinClass = async (code, options) => {
    const tab = await open(`${url}/c/${code}`, options);
    await tab.page.getByLabel('Your name or nickname').fill('Zoë');
    await tab.click('Join');
    return tab;
  };

  it('notices a silent link within 3 s, and sends the move even after a reload', async () => {
    const line = await tapConnections(url);
    onTestFinished(line.close);
    const tab = await open(`${line.url}/r/${await roomFor({ settings: SETTINGS, start: true })}`);
    await tab.page.clock.install();
    await tab.page.reload();
    await tab.autoMerge();
    await expect
      .poll(() => tab.page.evaluate(() => localStorage['mergerace.moves']))
      .toContain('"entries":[]');
    await tab.page.clock.pauseAt(await tab.page.evaluate(() => Date.now() + 500));
    line.silence();
    await tab.resolve(rightResolution(puzzle, 0));
    await tab.page.clock.runFor(3000);
    await tab.sees('Connection lost. Your move will be sent');
    const address = tab.page.url();
    await tab.page.goto('about:blank');
    await tab.page.clock.resume();
    line.restore();
    await tab.page.goto(address);
    await tab.reaches({ current: 1 });
    tab.excuseFailedRequests();
  });

  it("holds back a fix that was made offline until the room's own wait is over", async () => {
    const line = await tapConnections(url);
    onTestFinished(line.close);
    const tab = await open(`${line.url}/r/${await roomFor({ settings: SETTINGS, start: true })}`);
    await tab.autoMerge();
    clock.skip(4000);
    await tab.resolve({ pick: wrongPick(puzzle, 0) });
    await tab.resolveRest(puzzle, 0, 1);
    await tab.reaches({ stage: 'fix' });
    line.silence();
    line.cut();
    await tab.resolve(rightResolution(puzzle, 0));
    await tab.sees('Your move will be sent');
    // As when a server has been down: the room has not counted that time.
    clock.skip(-4000);
    line.restore();
    await tab.reaches({ stage: 'landed' });
    tab.excuseFailedRequests();
  });

  it('does not play a move in the next race, and says that it came too late', async () => {
    const line = await tapConnections(url);
    onTestFinished(line.close);
    const host = await Player.host(url, { settings: SETTINGS });
    onTestFinished(() => host.leave());
    const address = `${line.url}/r/${host.code}`;
    const tab = await open(address);
    await tab.offers("I'm ready");
    host.room.send('start', { force: true });
    await tab.reaches({ stage: 'merge' });
    line.silence();
    await tab.autoMerge();
    await tab.resolve(rightResolution(puzzle, 0));
    await tab.reopen('about:blank');
    host.room.send('end', {});
    await host.until(() => host.review);
    host.room.send('start', { force: true });
    await host.until(() => host.state.round === 2);
    line.restore();
    await tab.page.goto(address);
    await tab.sees('Play ended while you were not connected');
    await tab.reaches({ stage: 'merge' });
    tab.excuseFailedRequests();
  });

  it('says so when a message may have been lost on a silent link', async () => {
    const line = await tapConnections(url);
    onTestFinished(line.close);
    const tab = await open(`${line.url}/r/${await roomFor({})}`);
    await tab.offers('Start the race');
    line.silence();
    await tab.page.getByLabel('Length').selectOption('1');
    await tab.sees('may not have reached the server');
    expect(await tab.page.getByLabel('Length').inputValue()).toBe('8');
    tab.excuseFailedRequests();
  });

  it('blames the database and not the host for a stopped clock, and brings back a refused text', async () => {
    const tab = await open(`${url}/r/${await roomFor({ settings: SETTINGS, start: true })}`);
    await tab.autoMerge();
    await tab.type('half a thought');
    await database.schema.alterTable('events').renameTo('away').execute();
    try {
      await tab.command('Submit', 'Control+Enter');
      await tab.sees('The server cannot save moves just now');
    } finally {
      await database.schema.alterTable('away').renameTo('events').execute();
    }
    expect(await tab.page.getByRole('textbox', { name: /Your resolution/ }).textContent()).toBe(
      'half a thought',
    );
  });

  it('keeps a review through Replay, the lobby and a forced start, and offers the race at home', async () => {
    const host = await Player.host(url, { settings: SETTINGS });
    onTestFinished(() => host.leave());
    const tab = await open(`${url}/r/${host.code}`);
    await tab.offers("I'm ready");
    host.room.send('start', { force: true });
    await tab.reaches({ stage: 'merge' });
    await tab.click('mergerace');
    await tab.sees(`Room ${host.code}`);
    await tab.click('Go on');
    await tab.solve(puzzle, 0);
    await tab.sees('the home page will offer your review');
    await host.drop();
    await tab.sees('Somebody who has not finished is away');
    await tab.click('the home page');
    const back = await Player.join(url, host.code, undefined, host.welcome.key);
    onTestFinished(() => back.leave());
    back.room.send('end', {});
    await back.until(() => back.review);
    await tab.page.reload();
    await tab.click('Read the review');

    for (const away of ['Replay', 'Lobby']) {
      await tab.click(away);
      await tab.sees(away === 'Replay' ? 'Race this ghost' : 'Your last review');
      await tab.page.goBack();
      await tab.sees('You won');
    }
    await back.until(() => back.state.seats.p2.connected);
    back.room.send('start', { force: true });
    await tab.reaches({ stage: 'merge' });
    await tab.page.goBack();
    await tab.sees('You won');
    expect(tab.page.url()).toBe(`${url}/r/${host.code}/review/1`);
    await tab.click('Back to the race');
    await tab.reaches({ stage: 'merge' });
  });

  it('moves a seat to a second tab, and lets the first take it back or join beside it', async () => {
    const tab = await open(`${url}/r/${await roomFor({})}`);
    await tab.offers('Start the race');
    const second = await tab.page.context().newPage();
    await second.goto(tab.page.url());
    await tab.click('Continue here');
    await tab.sees('Racers 1 of');
    await second.getByRole('button', { name: 'Join as another racer' }).click();
    await tab.sees('Racers 2 of');
    await second.close();
    await tab.click('Remove');
    await tab.click('Yes, remove');
    await tab.sees('Racers 1 of');
  });

  it('takes a double tap as one, and fits a short phone with every hint and the deadline', async () => {
    const { code, host } = await hostClass(url, [{ puzzles: ['who-changed-it'], hints: true }]);
    onTestFinished(() => host.leave());
    host.room.send('homework', { deadline: Date.now() + 86_400_000 });
    const tab = await joinClass(code, SHORT_PHONE);
    await tab.reaches({ stage: 'merge' });
    await tab.reopen(url);
    await tab.sees('Homework, due');
    await tab.click('Go on');
    const { page } = tab;
    await tab.press(tab.control('Auto-merge'), (_, { x, y }) =>
      Promise.all([page.touchscreen.tap(x, y), page.touchscreen.tap(x, y)]),
    );
    await tab.reaches({ stage: 'resolve', current: 0 });

    /** How much of an element shows, in pixels of height, within the screen and whatever it scrolls in. */
    const shownOf = (selector) =>
      page.locator(selector).evaluateAll((elements) =>
        Promise.all(
          elements.map(
            (element) =>
              new Promise((resolve) =>
                new IntersectionObserver(
                  ([
                    {
                      intersectionRatio: share,
                      intersectionRect: { height },
                    },
                  ]) => resolve({ share, height }),
                ).observe(element),
              ),
          ),
        ),
      );
    for (const { height } of await shownOf('.panel:is(.local, .remote) .viewport'))
      expect(height).toBeGreaterThan(100);
    for (const hint of [1, 2, 3]) {
      await tab.click(/^Hint/);
      await page
        .locator('[data-hint]')
        .nth(hint - 1)
        .waitFor();
      expect((await shownOf('[data-hint]')).at(-1).share).toBeGreaterThan(0.95);
    }
    const musts = await shownOf('.actions button, .due');
    expect(musts.map(({ share }) => share > 0.99)).toEqual(Array(7).fill(true));
  });

  it('calls no points a score in a round that does not count', async () => {
    const { code, host } = await hostClass(url, [{ puzzles: ['who-changed-it'], scored: false }, {}]);
    onTestFinished(() => host.leave());
    const tab = await joinClass(code);
    await tab.sees('The host starts');
    host.room.send('start', { round: 0 });
    await tab.solve(curated('who-changed-it'), 0);
    await tab.goOn(0);
    await tab.sees('It does not count towards your points');
    host.room.send('end', {});
    await tab.sees('This round does not count');
    expect(await tab.textOf('main')).not.toMatch(/\d points|\+\d/);

    host.room.send('start', { round: 1 });
    await tab.reaches({ stage: 'merge' });
    await tab.page.goBack();
    await tab.sees('Your review of round 1');
  });
});

inChromium('what a lesson says', (open) => {
  const lesson = async (id) => open(`${url}/r/${await roomFor({ lesson: id })}`);

  it('turns the markers off with the next move, and leaves Enter and Tab to the player', async () => {
    const tab = await lesson('why');
    const { page } = tab;
    await tab.reaches({ stage: 'merge' });
    await page.evaluate(() => {
      localStorage['mergerace.progress'] = JSON.stringify({ format: 1, missed: ['prose', 'comments'] });
    });
    await page.reload();
    await tab.autoMerge();
    await tab.click('Markers');
    expect(await tab.textOf('.panel.result .message')).toContain('as git left it');
    await tab.command('Edit', 'e');
    await page.getByRole('textbox', { name: /Your resolution/ }).press('Shift+Tab');
    expect(await page.evaluate(() => document.activeElement.textContent)).toBe('Both');
    await tab.click('Cancel');
    await tab.resolve({ pick: 'local' });
    await tab.reaches({ stage: 'landed' });
    expect(await page.locator('.markers').count()).toBe(0);
    await tab.click('Markers');
    await page.keyboard.press('Enter');
    await tab.reaches({ pr: 1 });
    expect(await page.locator('.markers').count()).toBe(0);

    // No pick can be wrong in this lesson, so it shows no concept to be learned.
    await tab.solve(curated('two-comments'), 1);
    await tab.goOn(1);
    expect(curated('two-comments').concepts).toContain('comments');
    expect((await progressOf(tab)).missed).toEqual(['prose', 'comments']);
    await tab.click('All lessons');
    const [request] = await Promise.all([page.waitForRequest('**/api/rooms'), tab.click('Practise these')]);
    expect(request.postDataJSON().learned).toEqual(['why']);
  });

  it('names an approval, takes a rejection back, and gives no tick for rejecting a right merge', async () => {
    const machine = curated('confident-machine');
    for (const approves of [true, false]) {
      const tab = await lesson('machines');
      await tab.autoMerge();
      for (const current of machine.key.answers.keys()) {
        await tab.reaches({ current });
        await tab.command('Reject', 'n');
        await tab.command("Back to the machine's merge", 'n');
        await tab.offers('Approve');
        if (approves && isProposalRight(machine, current)) await tab.command('Approve', 'y');
        else await tab.resolve(rightResolution(machine, current));
      }
      await tab.reaches({ stage: 'landed' });
      expect((await tab.textOf('.feedback')).includes('You rejected a right merge')).toBe(!approves);
      await tab.goOn(0);
      expect((await tab.textOf('.signs')).includes('!')).toBe(!approves);
      expect(await tab.textOf('.reviewed')).toMatch(
        approves ? /You: Approved the machine's merge ✓/ : /You: Rejected the machine's merge, then [^!✓]+!/,
      );
    }
  });

  it('names Both where a side is empty, and the branches and their roles in a rebase', async () => {
    const deletion = await lesson('deletions');
    const [chunk] = chunksOf(firstFile(curated('retired-flag')).regions);
    expect([chunk.local, chunk.remote]).toContainEqual([]);
    await deletion.autoMerge();
    await deletion.resolve({ pick: 'both-local-first' });
    await deletion.reaches({ stage: 'fix' });
    await deletion.resolveRest(curated('retired-flag'), 0);
    await deletion.goOn(0);
    expect(await deletion.textOf('.who')).toMatch(/^You: Both, local \(\S+\) first ✗/);

    const rebase = await lesson('rebase');
    const { local, remote } = firstStop(curated('rebase-your-fix'));
    await rebase.solve(curated('rebase-your-fix'), 0);
    await rebase.goOn(0);
    const review = await rebase.textOf('.chunk');
    expect(review).toContain(`LOCAL ${local.branch} (ours: upstream)`);
    expect(review).toContain(`REMOTE ${remote.branch} (theirs: your commit)`);
    expect(review).toMatch(new RegExp(`Right: [^(]+\\((${local.branch}|${remote.branch})\\)`));
  });
});
