import { openDatabase } from '@mergerace/server/store/database';
import { toText } from '@mergerace/shared/merge/lines';
import { firstStop } from '@mergerace/shared/puzzle/puzzle';
import { modelFile } from '@mergerace/shared/puzzle/solution';
import { Random } from '@mergerace/shared/random';
import { afterAll, beforeEach, expect, it } from 'vitest';
import { hostClass } from '../support/class.ts';
import { serveKnownDeals } from '../support/in-process.ts';
import { inChromium } from '../support/page.ts';
import { Player, post } from '../support/player.ts';
import { tapConnections } from '../support/tap.ts';

const database = await openDatabase({});
const { url: direct, library, clock } = await serveKnownDeals({ database });
const line = await tapConnections(direct);
afterAll(line.close);
const { url } = line;
const random = new Random('walk');
const curated = (id) => library.packs[0].curated.find((other) => other.id === id);
const puzzle = curated('greeting-two-changes');

/** A clock may run out in a room that an earlier test left open. */
let earlierRooms = [];
beforeEach(async () => {
  earlierRooms = (await database.selectFrom('rooms').select('code').execute()).map(({ code }) => code);
});

/** What people have done, in the order of the server's logs. What the server does by itself is left out. */
async function logged() {
  const rows = await database.selectFrom('events').selectAll().execute();
  const nameOf = (event) =>
    event.type === 'played' ? nameOf(event.event) : (event.move?.action ?? event.type);
  return rows
    .filter(({ room }) => !earlierRooms.includes(room))
    .flatMap(({ body }) => JSON.parse(body).map(nameOf))
    .filter((name) => !['gap', 'enter'].includes(name));
}

let checked = 0;
/** Expects that exactly these events have been stored since the last call. */
async function expectStored(...events) {
  await expect.poll(async () => (await logged()).slice(checked).sort()).toEqual(events.sort());
  checked += events.length;
}

const SLIPS = {
  async 'Back and Forward'({ page }) {
    await page.goBack();
    await page.goForward();
  },
  reload: ({ page }) => page.reload(),
  async 'closing the tab'(tab) {
    // A new tab has no history, so it starts from the home page for Back to have somewhere to go.
    const address = tab.page.url();
    await tab.reopen(url);
    await tab.page.goto(address);
  },
};

/** A real double click, or two clicks on one spot that the browser counts apart. */
function doubleClick(tab, control) {
  const { mouse } = tab.page;
  return tab.press(control, async (_, { x, y }) => {
    if (random.chance(0.5)) return control.dblclick();
    await control.hover();
    await Promise.all([mouse.click(x, y), mouse.click(x, y)]);
  });
}

/**
 * Makes every slip on a screen, and expects `isIntact` and an unchanged log after each. Then it double-clicks each
 * button that is not among those that `act`: each has to get one click, and store nothing.
 */
async function visit(tab, isIntact, acts) {
  await isIntact();
  for (const name of random.shuffled(Object.keys(SLIPS))) {
    const address = tab.page.url();
    await SLIPS[name](tab);
    await isIntact(name);
    expect(tab.page.url(), name).toBe(address);
    await expectStored();
  }
  const { page } = tab;
  await page.evaluate(() => addEventListener('click', ({ isTrusted }) => isTrusted && window.clicks++));
  const buttons = page.locator('button:visible:enabled:not(.switches *)').filter({ hasNotText: acts });
  for (const button of (await buttons.elementHandles()).reverse()) {
    // An earlier button may have taken this one off the screen.
    if (!(await button.isVisible())) continue;
    const name = await button.textContent();
    await page.evaluate(() => Object.assign(window, { clicks: 0 }).clicks);
    await doubleClick(tab, button);
    expect(await page.evaluate(() => window.clicks), name).toBe(1);
    if (await page.locator('dialog').count()) await page.keyboard.press('Escape');
    await expectStored();
  }
}

/** Presses a button while the network is down, and expects to be told `text` and that nothing is stored. */
async function pressOffline(tab, name, text) {
  await tab.offers(name);
  line.silence();
  line.cut();
  if (text !== UNREACHABLE) await tab.sees('Connection lost');
  await doubleClick(tab, tab.control(name));
  await tab.sees(text);
  await expectStored();
  line.restore();
  await tab.page.getByText('Connection lost').waitFor({ state: 'hidden' });
}

const DAY_MS = 86_400_000;
const NOT_SENT = 'That was not sent';
const UNREACHABLE = 'The server cannot be reached';

/** A double click is one act. */
async function act(tab, name, ...events) {
  await tab.offers(name);
  await doubleClick(tab, tab.control(name));
  await expectStored(...events);
}

/** Offline it is refused in so many words. Pressed again, it is done once. */
async function refusedThenDone(tab, name, text, ...events) {
  await pressOffline(tab, name, text);
  await act(tab, name, ...events);
}

/** A move that is made offline arrives once, when the line is back. */
async function moveOffline(tab, name, action) {
  await pressOffline(tab, name, 'Your move will be sent');
  await expectStored(action);
}

/** A screen with nothing to press says that the line is down, and shows what happened `meanwhile` once it is back. */
async function catchesUp(tab, meanwhile, text) {
  line.silence();
  line.cut();
  await tab.sees('Connection lost');
  await meanwhile();
  line.restore();
  await tab.sees(text);
}

/** A dialog's field keeps its text through every slip. `opener` opens the dialog. */
async function keepsInDialog(tab, opener, label, text) {
  await tab.click(opener);
  await tab.page.getByLabel(label, { exact: true }).fill(text);
  for (const slip of Object.values(SLIPS)) {
    await slip(tab);
    await tab.click(opener);
    await holds(tab, label, text)();
  }
}

const holds = (tab, label, text) => () =>
  expect.poll(() => tab.page.getByLabel(label, { exact: true }).inputValue()).toBe(text);
/** A classroom's computer may be shared, so a new tab asks who is there. */
const seated = (tab, isIntact) => async (slip) => {
  if (slip === 'closing the tab') await act(tab, 'Continue as Zoë');
  await isIntact();
};
const MOVES = /Auto-merge|Local|Remote|Both|Edit|Ask|Hint|Submit|Cancel/;

inChromium('a walk over every screen with a seat or a form', (open) => {
  /** The tab has been on the home page before, so that Back stays in the game. */
  const start = async () => {
    checked = (await logged()).length;
    const tab = await open(`${url}/learn`);
    await tab.click('mergerace');
    return tab;
  };

  it('loses nothing and does nothing twice in a race', async () => {
    const tab = await start();
    await tab.page.getByLabel('Your nickname').fill('walker');
    await tab.page.getByLabel('Room code').fill('KQ7');
    await visit(
      tab,
      () => Promise.all([holds(tab, 'Your nickname', 'walker')(), holds(tab, 'Room code', 'KQ7')()]),
      /Race the AI|Quick match|Make a room|Duel/,
    );
    await refusedThenDone(tab, 'Make a room', UNREACHABLE, 'created', 'joined');

    await tab.page.getByLabel('Length').selectOption('1');
    await tab.page.getByLabel('Conflicts').selectOption('1');
    await expectStored('settings', 'settings');
    await visit(tab, () => tab.sees('Racers 1 of'), /Start the race/);
    await tab.page.getByLabel('Your nickname').fill('hiker');
    await pressOffline(tab, 'Rename', NOT_SENT);
    await tab.page.getByLabel('Your nickname').press('Enter');
    await expectStored('renamed');
    await refusedThenDone(tab, 'Start the race', NOT_SENT, 'started');

    await act(tab, 'Auto-merge', 'auto-merge');
    await visit(tab, () => tab.reaches({ pr: 0, current: 0 }), MOVES);
    await tab.click('Help');
    await act(tab, 'End the race for everyone');
    await act(tab, 'Yes, end the race for everyone', 'end');

    await visit(tab, () => tab.sees('Race over'), /Rematch/);
    // A review that is opened in a new tab does not connect, since that would take the seat from another.
    await tab.reopen();
    await act(tab, 'Go to the room');
    await act(tab, 'Your last review');
    await refusedThenDone(tab, 'Rematch', NOT_SENT, 'started');
    await tab.reaches({ stage: 'merge' });
    await act(tab, 'Leave');
    await act(tab, 'Yes, leave', 'left', 'end');
    tab.excuseFailedRequests();
  });

  it('loses nothing and does nothing twice in a lesson', async () => {
    const tab = await start();
    await tab.page.goto(`${url}/learn/typing`);
    await refusedThenDone(tab, /Try it/, UNREACHABLE, 'created', 'joined', 'started');
    await act(tab, 'Auto-merge', 'auto-merge');
    await act(tab, 'Hint', 'hint');
    const answer = toText(puzzle.key.answers[0].solutions[0]);
    await tab.type(answer);
    const typed = () =>
      tab.page
        .getByRole('textbox', { name: /Your resolution/ })
        .locator('.cm-line')
        .allTextContents();
    await visit(tab, () => expect.poll(async () => toText(await typed())).toBe(answer), MOVES);
    await moveOffline(tab, 'Submit', 'resolve');

    await tab.click('← back to the lesson');
    await act(tab, 'Try it: go on where you were');
    await tab.reaches({ current: 1 });
    await moveOffline(tab, puzzle.key.answers[1].accepted[0] === 'local' ? 'Local' : 'Remote', 'resolve');
    await act(tab, 'Finish', 'next', 'end');
    await visit(tab, () => tab.sees('Lesson done'), /^$/);
    tab.excuseFailedRequests();
  });

  it('loses nothing and does nothing twice in public races and on the profile', async () => {
    const tab = await start();
    await tab.click('daily challenge');
    await refusedThenDone(tab, 'Take your one try', UNREACHABLE, 'created', 'joined', 'started');
    await tab.page.goBack();
    await act(tab, 'Go on with your try');
    await visit(tab, () => tab.reaches({ pr: 0, stage: 'merge' }), MOVES);

    await tab.click('mergerace');
    await tab.click('Your profile');
    await visit(tab, () => tab.sees('after 0 rated races'), /^$/);

    // The clock is put back, so that the search outlasts the slips.
    await tab.click('mergerace');
    await act(tab, 'Quick match', 'created', 'joined');
    clock.skip(-60_000);
    await visit(tab, () => tab.sees('Looking for racers'), /^$/);
    await act(tab, 'Leave');
    await pressOffline(tab, 'Yes, leave', NOT_SENT);
    await act(tab, 'Leave');
    await act(tab, 'Yes, leave', 'left');
    clock.skip(60_000);
    tab.excuseFailedRequests();
  });

  it('loses nothing and does nothing twice in a class, for its host and a learner', async () => {
    const host = await start();
    await host.click('Run a class');
    await host.page.getByRole('radio', { name: /Your own/ }).check();
    await host.page.getByRole('textbox', { name: /title/i }).first().fill('Walk');
    await host.page.getByRole('combobox', { name: 'Time' }).selectOption({ label: '10 minutes' });
    await visit(
      host,
      () =>
        expect
          .poll(() => host.page.getByRole('textbox', { name: /title/i }).first().inputValue())
          .toBe('Walk'),
      /Create the class/,
    );
    await refusedThenDone(host, 'Create the class', UNREACHABLE, 'created');
    await visit(host, () => host.sees('Nobody has joined'), /Start round|Skip this round/);

    const learner = await start();
    await learner.page.goto(`${url}/c/${await host.textOf('header .room-code')}`);
    await learner.page.getByLabel('Your name or nickname').fill('Zoë');
    await visit(learner, holds(learner, 'Your name or nickname', 'Zoë'), /Join/);
    await refusedThenDone(learner, 'Join', UNREACHABLE, 'joined');
    await visit(
      learner,
      seated(learner, () => learner.sees('The host starts the next round')),
      /^$/,
    );

    await refusedThenDone(host, 'Start round 1', NOT_SENT, 'started');
    await moveOffline(learner, 'Auto-merge', 'auto-merge');
    await visit(
      learner,
      seated(learner, () => learner.reaches({ current: 0 })),
      MOVES,
    );
    await refusedThenDone(host, '+1 min', NOT_SENT, 'extend');
    await act(host, 'Pause', 'pause');
    await visit(host, () => host.offers('Resume'), /Resume|\+1 min|End round|^\d/);
    await act(host, 'Resume', 'resume');
    await act(host, 'End round and debrief', 'end');
    await visit(
      learner,
      seated(learner, () => learner.sees('Your review of round 1')),
      /^$/,
    );

    await keepsInDialog(host, 'Zoë', 'Nickname', 'Zoe');
    await refusedThenDone(host, 'Rename', NOT_SENT, 'renamed');
    await act(host, 'Close');
    await keepsInDialog(
      host,
      'Class…',
      'Homework deadline',
      `${new Date(Date.now() + 3 * DAY_MS).toISOString().slice(0, 10)}T09:30`,
    );
    await refusedThenDone(host, 'Lock the class', NOT_SENT, 'locked');
    await act(host, 'Leave open as homework');
    await act(host, 'Yes, leave open as homework', 'homework');
    await act(host, 'Close it now');
    await act(host, 'Yes, close it now', 'end');
    await act(host, 'Close');
    await host.click('Report');
    await visit(host, () => host.sees('By concept'), /Print/);
    for (const tab of [host, learner]) tab.excuseFailedRequests();
  });

  /** A learner in the first round of a class whose host is a script. */
  const inRound = async (round) => {
    const { code, host } = await hostClass(direct, [round]);
    const tab = await start();
    await tab.page.goto(`${url}/c/${code}`);
    await tab.page.getByLabel('Your name or nickname').fill('Zoë');
    await act(tab, 'Join', 'joined');
    host.room.send('start', { round: 0 });
    await expectStored('started');
    return { tab, code, host };
  };

  it('takes a double click on each button of the board as one move', async () => {
    // Each pick is right for its chunk, and all but the last have another chunk behind them to answer by mistake.
    const { tab } = await inRound({
      puzzles: ['queue-helpers', 'confident-machine', 'flush-then-close'],
      hints: true,
      ask: true,
    });
    await act(tab, 'Auto-merge', 'auto-merge');
    await act(tab, 'Hint', 'hint');
    await act(tab, 'Edit');
    await act(tab, 'Cancel');
    const sides = ['Local', 'Remote', 'Both, remote first', 'Both, local first'];
    const isSwapped =
      (await tab.textOf('.panel.local .message')) !== firstStop(curated('queue-helpers')).local.message;
    for (const index of sides.keys()) await act(tab, sides[isSwapped ? index ^ 1 : index], 'resolve');
    await act(tab, /^Next/, 'next');

    await act(tab, 'Auto-merge', 'auto-merge');
    await act(tab, 'Approve', 'resolve');
    await act(tab, 'Reject');
    await act(tab, "Back to the machine's merge");
    await act(tab, 'Reject');
    await act(tab, 'Edit');
    await act(tab, 'Both');
    await act(tab, 'Submit', 'resolve');
    await act(tab, /^Next/, 'next');

    await act(tab, 'Auto-merge', 'auto-merge');
    await act(tab, 'Ask the AI', 'ask');
    await act(tab, 'Use its suggestion', 'resolve');
  });

  it('loses nothing in a terminal round, or on the projector', async () => {
    const { tab, code, host } = await inRound({ puzzles: ['month-zero'], terminal: true });
    const label = 'Command that hands in a puzzle';
    const shown = await tab.page.getByLabel(label).inputValue();
    await visit(tab, seated(tab, holds(tab, label, shown)), /^$/);
    const [, personalCode] = shown.match(/--submit (\S+)/);
    const text = toText(modelFile(curated('month-zero')));
    await catchesUp(
      tab,
      () => post(direct, 'submissions', { code: personalCode, puzzle: 'month-zero', text }),
      '✓ passed',
    );

    const projector = await start();
    await projector.page.goto(`${url}/projector/${code}`);
    await visit(projector, () => projector.sees('1 learner'), /^$/);
    await catchesUp(projector, () => host.room.send('end', {}), 'Round over');
    for (const each of [tab, projector]) each.excuseFailedRequests();
  });

  it('loses nothing and does nothing twice for someone who watches a race, and then its replay', async () => {
    const racer = await Player.host(direct, { settings: { length: 1, seconds: 0, conflictChance: 1 } });
    racer.room.send('start', {});
    await racer.until(() => racer.view);
    await racer.move({ action: 'auto-merge' });
    const tab = await start();
    await tab.page.goto(`${url}/watch/${racer.code}`);
    await visit(tab, () => tab.reaches({ stage: 'resolve' }), /^$/);
    await catchesUp(tab, () => racer.room.send('end', {}), 'The race is over');

    await act(tab, 'Watch the replay', 'end');
    await visit(tab, () => tab.offers('Race this ghost'), /Race this ghost/);
    await refusedThenDone(tab, 'Race this ghost', UNREACHABLE, 'created', 'joined', 'started');
    await tab.reaches({ stage: 'merge' });
    tab.excuseFailedRequests();
  });
});
