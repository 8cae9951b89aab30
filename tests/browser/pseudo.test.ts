import { createLog } from '@mergerace/server/log';
import { afterAll, expect, it } from 'vitest';
import { hostClass, rightlyIn } from '../support/class.ts';
import { attempt, makeCourse } from '../support/course.ts';
import { builtInDuel, duelMove, reaching, skipUntil, ticketOn } from '../support/duel.ts';
import { inPhase } from '../support/duel-tab.ts';
import { serveKnownDeals } from '../support/in-process.ts';
import { connectedCourse, finishHomework, launch, registrationOf } from '../support/lti.ts';
import { inChromium } from '../support/page.ts';
import { teacher as instructor, LTI, student, TestPlatform } from '../support/platform.ts';
import { Player } from '../support/player.ts';
import { openInPseudo } from '../support/pseudo.ts';

const platform = await TestPlatform.start();
const { url, clock, library } = await serveKnownDeals({
  log: createLog('error'),
  lti: await registrationOf({ ...platform.entry, name: 'Çáɱþúš' }),
});
Object.assign(platform, { tool: url, now: clock.now });
afterAll(() => platform.down());

/** What people type has no plain letters, so that it is not taken for English. */
const [NAME, OTHER] = ['Žóë', 'Åñá'];
/** A runtime's own error is shown as it prints it. */
const ENGINE_WORDS = 'SyntaxError: expecting';
/** So are the values that a check expected and got. */
const VALUES = ['"CORNER SHOP"', "ReferenceError: 'shout' is not defined", 'undefined', 'Error:'];
const PLATFORM_WORDS = 'Service Unavailable';
const GREETING = '  const name = (user.nickname ?? user.name).trim();\n  return "Hello, " + name;';

inChromium('every screen in the pseudo-language', (open) => {
  const visit = async (tab, path, text, ...kept) => {
    await tab.page.goto(new URL(path, url).href);
    await tab.sees(text);
    await tab.isTranslated(text, ...kept);
  };
  const joinClass = async (code) => {
    const tab = await openInPseudo(open, `${url}/c/${code}`);
    await tab.field('Your name or nickname').fill(NAME);
    await tab.click('Join');
    await tab.sees('The host starts');
    return tab;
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
    const host = await Player.host(url, { settings }, OTHER);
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

  it('covers a duel, from its room to the look back', async () => {
    const duel = builtInDuel('pizza-order');
    const tab = await openInPseudo(open, url);
    await tab.field('Your nickname').fill(NAME);
    await tab.click('Duel a friend');
    await tab.field('Which duel').selectOption(duel.id);
    await tab.isTranslated('duel room');
    const partner = await Player.connect(url, tab.page.url().split('/').at(-1), { nickname: OTHER });
    partner.room.send('ready', { ready: true });
    await tab.click("I'm ready");
    await reaching(partner, 'write');
    await inPhase(tab, 'write');
    await tab.click('Push');
    await tab.sees('Not pushed');
    await duelMove(partner, 'push', ticketOn(duel, partner.duel.ticket.branch).changes[0]);
    await tab.sees('pushed first');
    await tab.isTranslated('duel write');
    await tab.click('Take the model change');
    await tab.isTranslated('duel question');
    await tab.click(/^Yes/);
    await tab.offers('Pull');
    await tab.isTranslated('duel rejected');
    await tab.click('Pull');
    await inPhase(tab, 'merge');
    await tab.isTranslated('duel merge');
    await tab.resolve({ pick: 'local' });
    await tab.click('Commit');
    await tab.sees('work is lost');
    await duelMove(partner, 'commit', duel.rounds[0].merged);
    await tab.click('Edit');
    await tab.sees('The merge ends in');
    await tab.isTranslated('duel fixing');
    await tab.click('Give up');
    await tab.click(/^Yes/);
    await tab.offers('Rematch');
    await unfold(tab);
    await tab.isTranslated('duel look back');
  });

  it("covers a class's duel, for its host, a learner and the projector", async () => {
    const rounds = [{ title: NAME, duel: 'pizza-order' }];
    const { code, hostKey } = await hostClass(url, rounds, { title: NAME });
    const learner = await joinClass(code);
    const teacher = await openInPseudo(open, `${url}/host/${code}#${hostKey}`);
    await teacher.click('Start round 1');
    await learner.click('Take the model change');
    await learner.click(/^Yes/);
    await learner.sees('Your push landed first');
    await learner.isTranslated('duel pushed');
    await skipUntil(clock, inPhase(learner, 'merge'), 4000);
    await teacher.sees('1 pair');
    await teacher.isTranslated('duel console');
    await teacher.click('End round and debrief');
    await teacher.click('Show on the projector');
    await teacher.isTranslated('duel debrief');
    await visit(teacher, `/projector/${code}`, 'Pairs with a conflict');
  });

  it('covers each conflict of a whole merge, a notebook and a rebase', async () => {
    const puzzles = [
      'whole-receipt-helpers',
      'whole-logo-on-dark',
      'whole-moved-and-retired',
      'whole-a-copy-for-each',
      'whole-two-helper-files',
      'whole-two-new-packages',
      'whole-import-of-the-old-path',
      'py-whole-notebook-and-module',
      'whole-greeting-rebase',
    ];
    const rounds = puzzles.map((id) => ({ title: NAME, puzzles: [id] }));
    const { code, host } = await hostClass(url, rounds, { title: NAME });
    const tab = await joinClass(code);
    const goOn = {
      'whole-receipt-helpers': async () => {
        await tab.click(/^Delete the file/);
        await tab.reaches({ current: 1 });
        await tab.resolve({ pick: 'local' });
        await tab.reaches({ stage: 'fix' });
        await tab.isTranslated('whole fixing', ...VALUES);
      },
      'whole-two-new-packages': async () => {
        await tab.resolve({ pick: 'local' });
        await tab.offers(/^Generate it again/);
        await tab.isTranslated('lock file', ...VALUES);
      },
      'whole-greeting-rebase': async () => {
        await tab.click('Edit');
        await tab.field('Your resolution').fill(GREETING);
        await tab.click('Submit');
        await tab.offers('Continue the rebase');
        await tab.isTranslated('rebase stop resolved');
        await tab.click('Abort');
        await tab.isTranslated('rebase abort');
      },
    };
    for (const [round, id] of puzzles.entries()) {
      host.room.send('start', { round });
      await tab.autoMerge();
      await tab.reaches({ current: 0 });
      await tab.isTranslated(id, ...VALUES);
      await goOn[id]?.();
      host.room.send('end', {});
      await tab.sees(`Your review of round ${round + 1}`);
      await unfold(tab);
      await tab.isTranslated(`review of ${id}`, ...VALUES);
    }
  });

  it("covers a course's tabs, and its student's page", async () => {
    const tab = await openInPseudo(open, `${url}/course`);
    await tab.field('Course title').fill(NAME);
    await tab.isTranslated('new course');
    await tab.click('Create the course');
    await tab.sees('Start with your roster');
    await tab.isTranslated('first roster');

    const course = await makeCourse(url, `Name,ID number,Group\n${NAME},0071,Á\n${OTHER},0072,É`);
    await course.ask('', { title: NAME, timeZone: 'Europe/Madrid' }, 'PUT');
    const rounds = [{ title: NAME, puzzles: ['month-zero'] }];
    const homework = await course.setHomework(rounds, { title: NAME, attempts: 2 });
    await course.setClass(rounds, { title: OTHER, groups: ['Á'] });
    const player = await attempt(url, course.students[0], homework);
    await player.until(() => player.view);
    await player.move({ action: 'auto-merge' });
    await player.move({ action: 'resolve', resolution: rightlyIn(library.packs[0].curated)(player.view) });
    await visit(tab, `/course/${course.id}#${course.key}`, 'Set homework');
    await tab.click('Extend…');
    await tab.page.getByRole('searchbox').fill(NAME);
    await tab.isTranslated('extensions');
    await tab.click('Close');
    await tab.click('Set homework');
    await tab.sees('drawn from at least');
    await tab.isTranslated('homework form');
    await tab.click('Discard');
    await tab.click('Plan a class');
    await tab.offers('Add the class');
    await tab.isTranslated('class form');

    await tab.click('Roster');
    await tab.offers('Print slips');
    await tab.isTranslated('roster');
    await tab.click(course.students[0].name);
    await tab.sees('right first time');
    await unfold(tab);
    await tab.isTranslated('one student');
    await tab.click('Close');
    await tab.click('Print slips');
    await tab.sees('2 slips');
    await tab.isTranslated('slips');
    await tab.click('Back');
    await tab.click('Upload a roster');
    await tab.field('Or paste it').fill(`姓名,学号\n${NAME},0071\nÍñéš,0073\nÓţţó,0073\nÚɱá,1.2E+11`);
    await tab.click('Preview');
    await tab.sees('your answer');
    await unfold(tab);
    await tab.isTranslated('roster preview');

    await tab.click('Gradebook');
    await tab.sees('Total');
    await tab.isTranslated('gradebook');
    await tab.click('By concept');
    await tab.sees('Chunks that were right');
    await tab.click('Export…');
    await tab.isTranslated('concepts and export');
    await tab.click('Close');
    await tab.click('Settings');
    await tab.field('Co-teacher’s name').fill(OTHER);
    await tab.click('Make their link');
    await tab.sees('shown only this once');
    await tab.isTranslated('settings');

    await visit(tab, '/student', 'Enter your personal code');
    await tab.field('Personal code').fill(course.students[0].key);
    await tab.click('Go on');
    await tab.sees('Attempt 1');
    await tab.isTranslated('student');
  });

  it("covers the pages of a learning platform's launch", async () => {
    const [context, person] = [{ id: 'tools', title: NAME }, instructor(NAME)];
    const tab = await openInPseudo(open, platform.pageOf({ person, context }));
    await tab.sees('Connect this course');
    await tab.isTranslated('connect');
    const course = await connectedCourse(platform, NAME, context, person);
    const rounds = [{ title: NAME, puzzles: ['month-zero'] }];
    const homework = await course.homework({ title: NAME, rounds });
    await visit(tab, platform.pageOf({ person, context }), 'Choose an assignment');

    const click = { person: student(OTHER), context, activity: await course.deepLink(homework.id) };
    platform.intercept = ({ path }, response, next) =>
      path.endsWith('/scores') ? response.sendStatus(503) : next();
    await finishHomework(url, (await launch(platform, click)).key, homework, library);
    await visit(tab, `/course/${course.id}/lms#${course.key}`, 'not delivered yet', PLATFORM_WORDS);
    const hidden = { ...click, headers: { 'referrer-policy': 'no-referrer' } };
    await visit(tab, platform.pageOf(hidden), 'Is this you?');
    const unknown = { ...click, claims: { [`${LTI}deployment_id`]: '9' } };
    await visit(tab, platform.pageOf(unknown), 'The activity did not open');
    tab.excuseFailedRequests();
  });
});

function unfold({ page }) {
  return page
    .locator('details')
    .evaluateAll((all) => all.map((each) => Object.assign(each, { open: true }).open));
}
