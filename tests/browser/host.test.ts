import { RATES } from '@mergerace/server/transport/guards';
import { toText } from '@mergerace/shared/merge/lines';
import { PICKS } from '@mergerace/shared/merge/resolution';
import { conflictsAt } from '@mergerace/shared/puzzle/puzzle';
import { modelResolution } from '@mergerace/shared/puzzle/solution';
import { chunkIn } from '@mergerace/shared/puzzle/view';
import { picksFor } from '@mergerace/shared/puzzle/whole/choices';
import { expect, it, onTestFinished } from 'vitest';
import { hostClass, puzzleBehind, rightlyIn } from '../support/class.ts';
import { QUICK_RULES, serveKnownDeals } from '../support/in-process.ts';
import { inChromium } from '../support/page.ts';
import { Player, post } from '../support/player.ts';
import { modelMove } from '../support/whole.ts';

const { url, library } = await serveKnownDeals({ rules: { ...QUICK_RULES, countdownMs: 0, fixWaitMs: 0 } });
const [{ curated }] = library.packs;
const { plans } = await (await fetch(`${url}/api/class-options`)).json();
const rightly = rightlyIn(curated);
const PROJECTOR = { viewport: { width: 1280, height: 720 } };
const THREE = { puzzles: ['who-changed-it', 'retired-flag', 'added-or-removed'] };

/** Sends what a host sends, and waits until that round is in that state. */
function steer(host, type, message, round, state) {
  host.room.send(type, message);
  return host.until(() => host.console.rounds[round].state === state);
}

/** Answers as learner `number` of a mixed class does: a pick, or one of several typed tries, and then rightly. */
function variously(number) {
  const tried = new Set();
  return (view) => {
    const place = `${view.pr} ${view.rebase?.stop} ${view.current}`;
    const isFirst = !tried.has(place);
    tried.add(place);
    if (view.puzzle.places) {
      const puzzle = puzzleBehind(curated, view);
      const conflict = conflictsAt(puzzle, view.rebase?.stop ?? 0)[view.current];
      const pick =
        isFirst && conflict.kind !== 'broken-tree' && !view.rebase && picksFor(conflict.kind)[number];
      return pick ? { pick } : modelMove(puzzle, conflict);
    }
    if (!isFirst) return rightly(view);
    const chunk = chunkIn(view.puzzle, view.current);
    const model = modelResolution(puzzleBehind(curated, view), view.current);
    const typed = [
      [...model, ''],
      model.slice(0, -1),
      [...chunk.base, ...chunk.local.slice(-1)],
      chunk.remote.slice(1),
    ];
    const pick = view.puzzle.kind === 'conflict' && PICKS[number - typed.length];
    return pick ? { pick } : { text: toText(typed[number % typed.length]) };
  };
}

inChromium("the host's screens", (open) => {
  it('keep the Teach form through a reload, Back, a closed tab and a look at another plan', async () => {
    const tab = await open(`${url}/teach`);
    const { page } = tab;
    const title = page.getByLabel('Title', { exact: true });
    const choose = (name) => page.getByRole('radio', { name }).check();
    await choose(/45 minutes/);
    await title.fill('Thursday');
    await tab.click('Edit round 2');
    await page.getByLabel('Round title').fill('My own words');
    await tab.sees('Anybody can read these puzzles’ answers');
    const isKept = async () => {
      await tab.sees('2. My own words');
      expect(await title.inputValue()).toBe('Thursday');
    };
    await page.reload();
    await isKept();
    await tab.click('connection test');
    await page.goBack();
    await isKept();
    await choose(/Your own/);
    expect(await title.inputValue()).toBe('Merge conflicts');
    await choose(/45 minutes/);
    await isKept();
    const later = await open(`${url}/teach`, { storageState: await page.context().storageState() });
    await later.sees('2. My own words');

    await page.evaluate(() => {
      localStorage['mergerace.teach'] = localStorage['mergerace.teach'].replace(
        /"pack":"[^"]*"/,
        '"pack":"gone"',
      );
    });
    await page.reload();
    await tab.sees('no longer has the pack “gone”');
    await tab.click('Edit round 1');
    await page.getByLabel(/^Pack/).selectOption({ index: 0 });
    await tab.click('Create the class');
    await tab.sees('Class console · Thursday');
    await page.goBack();
    await tab.click('Discard my changes');
    await tab.click(/^Yes/);
    expect(await title.inputValue()).toBe(plans[1].title);
  });

  it('take one step for one gesture, ask before closing homework, and reopen what has ended', async () => {
    const { code, hostKey, host } = await hostClass(url, [THREE, THREE, THREE]);
    const states = () => host.console.rounds.map(({ state }) => state).join(' ');
    const tab = await open(`${url}/host/${code}#${hostKey}`);
    await tab.sees(`/c/${code}/${host.console.invite}`);
    expect(await tab.control('Projector').getAttribute('href')).toBe(
      `/projector/${code}/${host.console.invite}`,
    );

    // The key is still held down when the button has become "End round and debrief".
    await tab.control('Start round 1').focus();
    await tab.page.keyboard.down('Enter');
    await tab.offers('End round and debrief');
    await tab.page.keyboard.down('Enter');
    await tab.page.keyboard.up('Enter');
    await tab.click('Pause');
    await tab.click('Resume');
    expect(states()).toBe('running waiting waiting');

    await tab.control('End round and debrief').dblclick({ delay: 100 });
    await tab.sees('before either branch changed it');
    await tab.click('Reopen this round');
    await tab.sees('may have seen the answers');
    expect(states()).toBe('over waiting waiting');
    await tab.click(/^Yes/);
    await tab.click('End round and debrief');

    await tab.click('Class…');
    await tab.sees('Anybody can read these puzzles’ answers');
    for (const [action, before] of [
      ['Leave open as homework', 'over waiting waiting'],
      ['Close it now', 'over running running'],
      ['Reopen the homework', 'over over over'],
    ]) {
      await tab.click(action);
      await tab.offers(/^Yes/);
      await expect.poll(states).toBe(before);
      await tab.click(/^Yes/);
    }
    await tab.sees('Open until');
    expect(await tab.seriousFindings()).toEqual([]);
    await expect.poll(states).toBe('over running running');
  });

  it('call the answers of homework secret only if every pack in it is for classes alone', async () => {
    library.packs.push({ ...library.packs[0], id: 'exam', classOnly: true });
    onTestFinished(() => library.packs.pop());
    const secret = { ...THREE, pack: 'exam' };
    for (const [rounds, note] of [
      [[secret], 'Only classes are given these puzzles'],
      [[secret, THREE], 'Anybody can read these puzzles’ answers'],
    ]) {
      const { code, hostKey } = await hostClass(url, rounds);
      const tab = await open(`${url}/host/${code}#${hostKey}`);
      await tab.click('Class…');
      expect(await tab.textOf('.homework .secrecy')).toContain(note);
    }
  });

  it('report one right answer of many as less than a finished round with a mistake', async () => {
    const { code, hostKey, host } = await hostClass(url, [THREE]);
    const [brief, thorough] = [
      await Player.join(url, code, 'brief'),
      await Player.join(url, code, 'thorough'),
    ];
    await steer(host, 'start', { round: 0 }, 0, 'running');
    await brief.until(() => brief.view);
    await brief.move({ action: 'auto-merge' });
    while (brief.view.current !== null)
      await brief.move({ action: 'resolve', resolution: rightly(brief.view) });
    let slips = 1;
    await thorough.finish((view) => (slips-- > 0 ? { text: 'oops(\n' } : rightly(view)));

    const tab = await open(`${url}/host/${code}/report#${hostKey}`);
    await tab.sees('By learner');
    const cells = (name) => tab.page.getByRole('row', { name }).getByRole('cell').allTextContents();
    const when = expect.stringMatching(/\d:\d\d/);
    expect((await cells(/^brief/)).slice(0, 5)).toEqual([
      '1 of 3',
      '1 of 4 25%',
      '1',
      expect.any(String),
      when,
    ]);
    expect((await cells(/^thorough/)).slice(0, 3)).toEqual(['3 of 3', '3 of 4 75%', '4']);
  });

  it('fit every debrief of the shipped plans on a projector, under its own round and by its branches', async () => {
    const seen = new Set();
    const rounds = plans
      .toReversed()
      .flatMap((plan) => plan.rounds)
      .map(({ title, puzzles }) => ({
        title,
        puzzles: puzzles.filter((id) => !seen.has(id) && seen.add(id)),
      }))
      .filter(({ puzzles }) => puzzles.length);
    expect(seen.size).toBeGreaterThanOrEqual(24);
    const { code, host } = await hostClass(url, rounds);
    const learners = await Promise.all(
      [0, 1, 2, 3, 4, 5, 6, 7].map((number) => Player.join(url, code, `l${number}`)),
    );
    for (const round of rounds.keys()) {
      for (const learner of learners) Object.assign(learner, { view: undefined, review: undefined });
      await steer(host, 'start', { round }, round, 'running');
      await Promise.all(learners.map((learner, number) => learner.finish(variously(number))));
      await steer(host, 'end', {}, round, 'over');
      await Promise.all(learners.map((learner) => learner.until(() => learner.review)));
    }

    const tab = await open(`${url}/projector/${code}`, PROJECTOR);
    for (const [round, { title, puzzles }] of rounds.entries()) {
      for (const [pr, id] of puzzles.entries()) {
        const puzzle = curated.find((other) => other.id === id);
        for (const chunk of puzzle.key.answers.keys()) {
          host.room.send('reveal', { round, pr, chunk });
          const many = puzzle.key.answers.length > 1;
          await tab.sees(`${puzzle.title} · ${many ? `Conflict ${chunk + 1} of` : 'first tries'}`);
          const shown = await tab.page.locator('.debrief').evaluate((box) => {
            const parts = [...box.querySelectorAll('*')].filter((part) => part.checkVisibility());
            const edges = parts.map((part) => part.getBoundingClientRect());
            return {
              heading: document.querySelector('h1').textContent,
              fits: edges.every(
                ({ right, bottom }) =>
                  right <= innerWidth &&
                  bottom <= box.getBoundingClientRect().bottom + 1 &&
                  bottom <= innerHeight,
              ),
              isLegible: parts.every((part) => Number.parseFloat(getComputedStyle(part).fontSize) >= 14),
              labels: [...box.querySelectorAll('dt, .sides bdi')].map((label) => label.textContent).join(),
            };
          });
          expect.soft(shown, `${id}, chunk ${chunk}`).toEqual({
            heading: `Round ${round + 1} · ${title}`,
            fits: true,
            isLegible: true,
            labels: expect.not.stringMatching(/\b(local|remote)\b/i),
          });
        }
      }
    }
  });

  // Last, since it leaves this address shut out.
  it('tell the host who was kept out for wrong codes, and still open the projector by its link', async () => {
    const { code, hostKey } = await hostClass(url, [THREE]);
    const tab = await open(`${url}/host/${code}#${hostKey}`);
    const link = await tab.control('Projector').getAttribute('href');
    expect(await tab.textOf('body')).not.toContain('kept out');
    for (let tried = 0; tried < RATES.misses[0]; tried++) await fetch(`${url}/api/rooms/XXXXXX`);
    expect((await post(url, `rooms/${code}/seats`, {})).status).toBe(429);
    await tab.sees(/Somebody was kept out.*link and its QR code still let them in/);
    await tab.page.goto(url + link);
    await tab.sees(link.replace('projector', 'c'));
  });
});
