import { expect, it } from 'vitest';
import { builtInDuel, duelMove, reaching, ticketOn } from '../support/duel.ts';
import { fileIn, inPhase, ticketIn, typeFile } from '../support/duel-tab.ts';
import { inChromium } from '../support/page.ts';
import { Player } from '../support/player.ts';
import {
  act,
  clock,
  database,
  direct,
  expectStored,
  holds,
  moveOffline,
  NOT_SENT,
  refusedThenDone,
  startWalk,
  UNREACHABLE,
  visit,
} from '../support/walk.ts';

inChromium('a walk over the screens of duels and courses', (open) => {
  it('loses nothing and does nothing twice in a duel', async () => {
    const duel = builtInDuel('pizza-order');
    const tab = await startWalk(open);
    await refusedThenDone(tab, 'Duel a friend', UNREACHABLE, 'created', 'joined');
    await tab.page.getByLabel('Which duel').selectOption(duel.id);
    await visit(tab, holds(tab, 'Which duel', duel.id), /Duel the AI/);
    const partner = await Player.connect(direct, tab.page.url().split('/').at(-1), { nickname: 'Bo' });
    partner.room.send('ready', { ready: true });
    await expectStored('joined');
    await refusedThenDone(tab, "I'm ready", NOT_SENT, 'started');

    const [change] = (await ticketIn(tab, duel)).changes;
    await typeFile(tab, change);
    await visit(tab, () => expect.poll(() => fileIn(tab)).toBe(change), /Run checks|Push/);
    await act(tab, 'Run checks', 'run');
    clock.skip(60_000);
    await reaching(partner, 'write');
    await duelMove(partner, 'push', ticketOn(duel, partner.duel.ticket.branch).changes[0]);
    await expectStored('push');
    await moveOffline(tab, 'Push', 'push');
    // The clock is put back again, so that the pull does not start by itself during the slips.
    clock.skip(-60_000);
    await visit(tab, () => tab.sees('Rejected: Bo pushed first'), /Pull/);
    await act(tab, 'Pull', 'pull');

    await inPhase(tab, 'merge');
    await act(tab, 'Edit');
    const { merged } = duel.rounds[0];
    await typeFile(tab, merged);
    await visit(tab, () => expect.poll(() => fileIn(tab)).toBe(merged), /Commit/);
    await moveOffline(tab, 'Commit', 'commit');
    await duelMove(partner, 'give-up');
    await expectStored('give-up');
    await visit(tab, () => tab.sees('You win'), /Rematch/);
    await refusedThenDone(tab, 'Rematch', NOT_SENT);
    await tab.sees('Waiting for Bo');
    tab.excuseFailedRequests();
  });

  it('loses nothing and does nothing twice in a course, for its teacher and a student', async () => {
    const rowsOf = (table) => database.selectFrom(table).selectAll().execute();
    const tab = await startWalk(open);
    await tab.click('teach a course');
    await tab.page.getByLabel('Course title').fill('Tools');
    await visit(tab, holds(tab, 'Course title', 'Tools'), /Create the course/);
    await refusedThenDone(tab, 'Create the course', UNREACHABLE);
    await act(tab, 'I have kept it');

    const [pasted, roster] = [/^Or paste it/, 'Name,ID number\nZoë,007'];
    await tab.page.getByLabel(pasted).fill(roster);
    await visit(tab, holds(tab, pasted, roster), /Preview/);
    await act(tab, 'Preview');
    await refusedThenDone(tab, 'Confirm the roster', UNREACHABLE);
    await tab.offers('Print slips');

    await tab.click('Classes and homework');
    await tab.click('Set homework');
    await tab.page.getByLabel('Points').fill('20');
    await visit(tab, holds(tab, 'Points', '20'), /Set the homework|Discard/);
    await refusedThenDone(tab, 'Set the homework', UNREACHABLE);
    await tab.offers('Extend…');

    const student = await startWalk(open);
    const [{ key }] = await rowsOf('students');
    await student.click('Enter your personal code');
    await student.page.getByLabel('Personal code').fill(key);
    await refusedThenDone(student, 'Go on', UNREACHABLE);
    await refusedThenDone(student, /^Start/, UNREACHABLE, 'created', 'terms', 'homework', 'joined');
    await student.reaches({ pr: 0 });
    for (const table of ['courses', 'students', 'assignments', 'course_rooms'])
      expect(await rowsOf(table), table).toHaveLength(1);
    for (const each of [tab, student]) each.excuseFailedRequests();
  });
});
