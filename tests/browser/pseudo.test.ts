import { expect, it } from 'vitest';
import { hostClass } from '../support/class.ts';
import { serveKnownDeals } from '../support/in-process.ts';
import { inChromium } from '../support/page.ts';
import { Player } from '../support/player.ts';
import { openInPseudo } from '../support/pseudo.ts';

const { url, clock } = await serveKnownDeals();
/** What people type has no plain letters, so that it is not taken for English. */
const NAME = 'Žóë';
/** A runtime's own error is shown as it prints it. */
const ENGINE_WORDS = 'SyntaxError: expecting';

inChromium('every screen in the pseudo-language', (open) => {
  const visit = async (tab, path, text, ...kept) => {
    await tab.page.goto(url + path);
    await tab.sees(text);
    await tab.isTranslated(text, ...kept);
  };

  it('has a check that finds English and clipped text', async () => {
    const tab = await openInPseudo(open, `${url}/test`);
    await tab.sees('You can play');
    expect(await tab.faults()).toEqual([]);
    await tab.page.locator('h1').evaluate((heading) => {
      heading.textContent = 'Left behind';
      Object.assign(heading.style, { width: '40px', overflow: 'hidden', whiteSpace: 'nowrap' });
    });
    expect((await tab.faults()).map((fault) => fault.split(':')[0])).toEqual([
      'English',
      'clipped on a phone',
      'clipped on a laptop',
    ]);
  });

  it('covers the course and a lesson, from a wrong answer to its end', async () => {
    const tab = await openInPseudo(open, `${url}/learn`);
    await tab.sees('Learn merge conflicts');
    await tab.isTranslated('course');
    await visit(tab, '/learn/rebase', 'Rebase swaps the sides');
    await visit(tab, '/r/AAAAAA', 'No room has that code');
    tab.excuseFailedRequests();
    await tab.page.goto(`${url}/learn/base`);
    await tab.click('Both');
    await tab.isTranslated('quiz');
    await tab.click(/Try it/);
    await tab.reaches({ stage: 'merge' });
    await tab.isTranslated('before auto-merge');
    await tab.autoMerge();
    for (const hint of [/^Hint/, /^Hint 2/, /^Hint 3/]) await tab.click(hint);
    await tab.sees('One side alone is enough');
    await tab.click('Show base');
    await tab.isTranslated('hints');
    await tab.click('Edit');
    await tab.field('Your resolution').fill('export const WIDTH = {');
    await tab.isTranslated('editor');
    await tab.click('Submit');
    await tab.reaches({ stage: 'fix' });
    await tab.isTranslated('a fault', ENGINE_WORDS);
    await tab.resolve({ pick: 'local' });
    await tab.reaches({ stage: 'landed' });
    await tab.isTranslated('landed');
    await tab.goOn(0);
    await tab.sees('Lesson done');
    await tab.isTranslated('lesson done', ENGINE_WORDS);
  });

  it('covers a race, its watcher and replay, and the public pages', async () => {
    const tab = await openInPseudo(open, url);
    await tab.field('Your nickname').fill(NAME);
    await tab.isTranslated('home');
    await tab.click('Make a room');
    await tab.offers('Start the race');
    await tab.isTranslated('lobby');

    const settings = {
      length: 2,
      seconds: 600,
      conflictChance: 1,
      tiers: [1],
      ask: true,
      opponents: ['junior'],
    };
    const host = await Player.host(url, { settings }, 'Åñá');
    await tab.page.goto(`${url}/r/${host.code}`);
    await tab.click("I'm ready");
    await tab.sees('Waiting for the host');
    host.room.send('start', {});
    await tab.autoMerge();
    await tab.click('Ask the AI');
    await tab.sees('sure, by');
    await tab.isTranslated('race');
    await tab.click('Help');
    await tab.isTranslated('help');

    const watcher = await openInPseudo(open, `${url}/watch/${host.code}`);
    await watcher.reaches({ pr: 0 });
    await watcher.isTranslated('watching');
    host.room.send('end', {});
    await tab.sees('Right first time');
    await unfold(tab);
    await tab.isTranslated('review');
    await watcher.click('Watch the replay');
    await watcher.offers('Race this ghost');
    await watcher.isTranslated('replay');

    await visit(tab, '/profile', 'This profile lives');
    await visit(tab, '/daily', 'Take your one try');
    await tab.click('mergerace');
    await tab.sees('Where you left off');
    await tab.isTranslated('home again');
    await tab.click('Quick match');
    await tab.sees('Looking for racers');
    clock.skip(-60_000);
    await tab.isTranslated('searching');
    clock.skip(60_000);
  });

  it('covers the start of a duel and of a whole merge', async () => {
    const tab = await openInPseudo(open, url);
    await tab.field('Your nickname').fill(NAME);
    await tab.click('Duel a friend');
    await tab.sees('One seat is free');
    await tab.isTranslated('duel lobby');
    await tab.page.goto(url);
    await tab.click('Duel the AI');
    await tab.offers(/^Run checks/);
    await tab.isTranslated('duel');

    const { code, host } = await hostClass(url, [{ title: NAME, puzzles: ['whole-receipt-helpers'] }], {
      title: NAME,
    });
    await tab.page.goto(`${url}/c/${code}`);
    await tab.field('Your name or nickname').fill(NAME);
    await tab.click('Join');
    await tab.sees('The host starts');
    host.room.send('start', { round: 0 });
    await tab.autoMerge();
    await tab.reaches({ current: 0 });
    await tab.isTranslated('whole merge');
  });

  it('covers a class, for its host, a learner and the projector', async () => {
    const teacher = await openInPseudo(open, `${url}/teach`);
    await teacher.click('Edit round 1');
    await teacher.isTranslated('teach');
    await teacher.click('Preview or change the puzzles');
    await teacher.isTranslated('puzzle picker', 'add-room');

    const rounds = [
      { title: NAME, puzzles: ['confident-machine'], seconds: 600, opponent: 'junior' },
      { title: NAME, puzzles: ['month-zero'], terminal: true },
    ];
    const { code, hostKey, host } = await hostClass(url, rounds, { title: NAME });
    const learner = await openInPseudo(open, `${url}/c/${code}`);
    await learner.field('Your name or nickname').fill(NAME);
    await learner.isTranslated('door');
    await learner.click('Join');
    await learner.sees('The host starts');
    await learner.isTranslated('between rounds');
    const projector = await openInPseudo(open, `${url}/projector/${code}`);
    await projector.sees('1 learner');
    await projector.isTranslated('projector before');

    await teacher.page.goto(`${url}/host/${code}#${hostKey}`);
    await teacher.click('Start round 1');
    await learner.autoMerge();
    await learner.offers('Approve');
    await learner.isTranslated('proposal');
    await learner.command('Approve', 'y');
    await learner.reaches({ current: 1 });
    await learner.command('Approve', 'y');
    await learner.reaches({ stage: 'fix' });
    await learner.isTranslated('fixing', 'news');
    await teacher.isTranslated('console');
    await projector.isTranslated('projector in a round');
    await teacher.click('End round and debrief');
    await teacher.sees('first tries');
    await teacher.isTranslated('debrief', 'news');
    await learner.sees('Your review of round 1');
    await unfold(learner);
    await learner.isTranslated('class review', 'news');
    for (const dialog of [NAME, 'Class…']) {
      await teacher.click(dialog);
      await teacher.isTranslated(`dialog ${dialog}`, 'news');
      await teacher.click('Close');
    }
    host.room.send('start', { round: 1 });
    await learner.sees('This round is played in a terminal');
    await learner.isTranslated('terminal round');
    await teacher.click('Report');
    await teacher.sees('By concept');
    await teacher.isTranslated('report');
  });
});

function unfold({ page }) {
  return page
    .locator('details')
    .evaluateAll((all) => all.map((each) => Object.assign(each, { open: true }).open));
}
