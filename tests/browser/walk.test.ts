import { toText } from '@mergerace/shared/merge/lines';
import { firstStop } from '@mergerace/shared/puzzle/puzzle';
import { modelFile } from '@mergerace/shared/puzzle/solution';
import { expect, it } from 'vitest';
import { hostClass } from '../support/class.ts';
import { inChromium } from '../support/page.ts';
import { Player, post } from '../support/player.ts';
import {
  act,
  catchesUp,
  clock,
  direct,
  expectStored,
  holds,
  keepsInDialog,
  library,
  moveOffline,
  NOT_SENT,
  pressOffline,
  refusedThenDone,
  startWalk,
  UNREACHABLE,
  url,
  visit,
} from '../support/walk.ts';

const curated = (id) => library.packs[0].curated.find((other) => other.id === id);
const puzzle = curated('greeting-two-changes');
const DAY_MS = 86_400_000;

/** A classroom's computer may be shared, so a new tab asks who is there. */
const seated = (tab, isIntact) => async (slip) => {
  if (slip === 'closing the tab') await act(tab, 'Continue as Zoë');
  await isIntact();
};
const MOVES = /Auto-merge|Local|Remote|Both|Edit|Ask|Hint|Submit|Cancel/;

inChromium('a walk over every screen with a seat or a form', (open) => {
  const start = () => startWalk(open);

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
