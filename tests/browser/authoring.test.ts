import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { toYaml } from '@mergerace/server/authoring/draft-file';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { afterAll, expect, it } from 'vitest';
import { trip } from '../authoring/drafts.ts';
import { serveKnownDeals } from '../support/in-process.ts';
import { inChromium } from '../support/page.ts';
import { get, post } from '../support/player.ts';
import { openInPseudo } from '../support/pseudo.ts';
import { mergerace } from '../support/served.ts';
import { PHONE } from '../support/tab.ts';

const { url } = await serveKnownDeals();
const scratch = mkdtempSync(join(tmpdir(), 'mergerace-'));
afterAll(() => rmSync(scratch, { recursive: true }));

const cart = (line) =>
  `def total(prices, coupon=0):\n    amount = sum(prices) - coupon\n${line}    return amount`;

async function newCourse() {
  const { id, key } = await post(url, 'courses', { title: 'Tools', timeZone: 'UTC' });
  return { id, key, page: `${url}/course/${id}/puzzles#${key}` };
}

/** Git's own words, samples of code, and what is stored: the course's title, the pack's name and the example. */
const TYPED = [
  ...['merge', 'rebase', 'cherry-pick', 'stash pop'].map((command) => `git ${command}`),
  'total([5], coupon=9)',
  'total([5], 9)',
  'Tools',
  'Course puzzles',
  'Trim before you test',
  'an empty name is anonymous',
  'spaces around a name are dropped',
  'a name of only spaces is anonymous',
  'Guest: anonymous',
  'Guest: Zoë',
  'Guest:  Zoë',
  'Guest',
];

const field = (within, name) => within.getByRole('textbox', { name, exact: true });

async function paste({ page }, name, text) {
  await field(page, name).focus();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(text);
}

async function choose(teacher, name, bytes) {
  const chooser = teacher.page.waitForEvent('filechooser');
  await teacher.click('Upload a zip or YAML files');
  await (await chooser).setFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(bytes) });
}

async function download(teacher) {
  const started = teacher.page.waitForEvent('download');
  await teacher.click('Download the pack');
  return unzipSync(readFileSync(await (await started).path()));
}

inChromium('writing puzzles', (open) => {
  it('a teacher writes a Python puzzle, a learner plays it, and its download passes pack check', async () => {
    const course = await newCourse();
    const teacher = await open(course.page);
    const { page } = teacher;
    await teacher.click('Write a puzzle');
    await field(page, 'File name').waitFor();
    await field(page, 'File name').fill('cart.py');
    await paste(teacher, 'Base text', cart(''));
    expect(await field(page, 'Remote text').textContent()).toContain('sum(prices)');
    await paste(teacher, 'Local text', cart('    amount = max(amount, 0)\n'));
    await paste(teacher, 'Remote text', cart('    amount += 3\n'));
    await teacher.sees('>>>>>>> feature');

    const [first, second] = [1, 2].map((number) => page.getByRole('group', { name: `Check ${number}` }));
    await field(first, 'Code to run').fill('total([5], coupon=9) >= 0');
    await field(first, 'This value').fill('True');
    await field(second, 'Code to run').fill('total([5])');
    await teacher.click(/^Run the checks/);
    await teacher.sees('REMOTE gives 8');
    await teacher.click('Expect this');
    await teacher.sees('The checks agree');
    await page.reload();
    expect(await field(second, 'This value').inputValue()).toBe('8');

    const rightPicks = async () => {
      await teacher.click(/^Run the checks/);
      await teacher.sees('The checks agree');
      return page.locator('figure.right figcaption').allTextContents();
    };
    expect(await rightPicks()).toEqual(['Both, local first ✓ right', 'Both, remote first ✓ right']);
    await teacher.click('Add a check');
    const third = page.getByRole('group', { name: 'Check 3' });
    await field(third, 'Code to run').fill('total([5], coupon=9)');
    await field(third, 'This value').fill('3');
    expect(await rightPicks()).toEqual(['Both, local first ✓ right']);

    await teacher.click('Save to the course');
    await page.locator('input:focus[aria-invalid="true"]').and(field(page, 'Title')).waitFor();
    expect(await teacher.seriousFindings()).toEqual([]);
    await field(page, 'Title').fill('Postage after the coupon');
    await field(page, 'What it teaches').fill('order-matters');
    await field(page, 'Commit message').first().fill('A coupon never pays money out');
    await field(page, 'Commit message').last().fill('Charge 3 for postage, whatever the coupon');
    await field(first, 'What it shows').fill('the total is never negative');
    await field(second, 'What it shows').fill('postage is added');
    await field(third, 'What it shows').fill('a coupon does not pay for postage');
    await field(page, 'Why that is right').fill('The floor comes first, so that postage is always paid.');
    await teacher.press(teacher.control('Save to the course'), (button) => button.dblclick());
    await teacher.sees('“Postage after the coupon” is saved');
    expect(await page.getByText('Drafts in this browser').count()).toBe(0);

    const files = await download(teacher);
    for (const [name, bytes] of Object.entries(files)) {
      mkdirSync(dirname(join(scratch, name)), { recursive: true });
      writeFileSync(join(scratch, name), bytes);
    }
    expect(mergerace(['pack', 'check', 'course-pack'], { cwd: scratch })).toMatchObject({
      status: 0,
      stdout: '1 of 1 puzzles proven\n',
      stderr: '',
    });

    await page.getByRole('navigation').getByRole('link').first().click();
    await teacher.click('Plan a class');
    await page.getByRole('combobox', { name: 'Pack' }).selectOption('Course puzzles');
    await teacher.click('Add the class');
    await teacher.click('Open for everybody');
    await teacher.offers(/^Start round 1/);
    // The class keeps what it was dealt.
    const gone = await get(
      url,
      `courses/${course.id}/pack/puzzles/postage-after-the-coupon`,
      course.key,
      'DELETE',
    );
    expect(gone.status).toBe(200);

    const student = await post(
      url,
      `courses/${course.id}/students`,
      { name: 'Ada' },
      { authorization: `Bearer ${course.key}` },
    );
    const learner = await open(`${url}/student#${student.key}`);
    await learner.click('Join the class');
    await learner.page.getByLabel('Nickname').fill('octo');
    await learner.page.keyboard.press('Enter');
    await learner.sees('The host starts the next round');
    await teacher.click(/^Start round 1/);
    await learner.reaches({ stage: 'merge' });
    await learner.autoMerge();
    await learner.resolve({ pick: 'local' });
    await learner.reaches({ stage: 'fix' });
    await learner.sees(/FAIL (postage is added|the total is never negative)/);
    await learner.resolve({ text: '    amount = max(0, amount) + 3' });
    await learner.sees('The floor comes first');

    await page.goto(course.page);
    const chooser = page.waitForEvent('filechooser');
    await teacher.click('Upload a folder');
    await (await chooser).setFiles(join(scratch, 'course-pack'));
    await teacher.sees('1 puzzle was added');
    expect(await download(teacher)).toEqual(files);
  });

  it('uploads a zip on a phone, names its faults, and edits what it held', async () => {
    const teacher = await open((await newCourse()).page, PHONE);
    const text = toYaml(trip(), [['remote']], 2);
    const zipOf = (puzzle) =>
      zipSync({
        'ours/pack.yaml': strToU8('format: 2\nname: Ours\n'),
        'ours/trip.yaml': strToU8(puzzle),
        'ours/photo.png': new Uint8Array([255]),
        '__MACOSX/ours/._trip.yaml': new Uint8Array([255]),
      });
    for (const [bytes, said] of [
      ['no zip', 'ours.zip is no zip file'],
      [zipOf('#'.repeat(2_000_000)), '1,500 KB at most'],
      [
        zipOf(text.replace('[remote]', '[local]')),
        /trip\.yaml:\d+: answers: chunk 1 = local is declared right/,
      ],
      [zipOf(`\uFEFF${text}`), '1 puzzle was added'],
    ]) {
      await choose(teacher, 'ours.zip', bytes);
      await teacher.sees(said);
    }
    await teacher.sees('left out: ours/photo.png');
    expect(await teacher.seriousFindings()).toEqual([]);
    expect((await download(teacher))['course-pack/trip.yaml']).toEqual(strToU8(`\uFEFF${text}`));

    await teacher.click('Edit The museum trip');
    await field(teacher.page, 'Title').fill('The zoo trip');
    await teacher.page.goBack();
    await choose(teacher, 'trip.yaml', text.replace('museum', 'beach'));
    await teacher.click('Yes, replace');
    await teacher.sees('The beach trip');

    await teacher.click('Continue The zoo trip');
    await teacher.click(/^Run the checks/);
    await teacher.sees('The checks agree');
    expect(await teacher.page.evaluate(() => document.documentElement.scrollWidth)).toBe(
      PHONE.viewport.width,
    );
    await teacher.click('Save to the course');
    await teacher.sees('Somebody has changed or deleted this puzzle');
    await teacher.click('Save as a new puzzle');
    await teacher.sees('2 puzzles');
    teacher.excuseFailedRequests();
  });

  it('shows no English and clips nothing in the pseudo-language', async () => {
    const tab = await openInPseudo(open, (await newCourse()).page);
    await tab.click('Write a puzzle');
    await tab.click('Save to the course');
    await tab.sees('Fill this in');
    await tab.isTranslated('an empty puzzle', ...TYPED);
    await tab.page.goBack();
    await tab.click('JavaScript');
    await tab.click(/^Run the checks/);
    await tab.sees('The checks agree');
    await tab.isTranslated('a puzzle that was run', ...TYPED);
    await tab.click('Save to the course');
    await tab.sees('is saved');
    await tab.isTranslated('the puzzles of a course', ...TYPED);
  });
});
