import { toText } from '@mergerace/shared/merge/lines';
import { expect, it } from 'vitest';
import { serveKnownDeals } from '../support/in-process.ts';
import { inChromium } from '../support/page.ts';
import { post } from '../support/player.ts';

const { url, library, dealFor } = await serveKnownDeals();

function firstPuzzleOf(lessonId) {
  const { puzzles } = library.lessons.find(({ id }) => id === lessonId);
  return library.packs[0].curated.find(({ id }) => id === puzzles[0]);
}

inChromium('learning and typing', (open) => {
  it('finishes a lesson by typing, with a draft that survives a reload', async () => {
    const puzzle = firstPuzzleOf('typing');
    const tab = await open(url);
    const editor = tab.page.getByRole('textbox', { name: /Your resolution/ });
    await tab.click('Learn');
    await tab.sees(`0 of ${library.lessons.length} lessons done`);
    expect(await tab.seriousFindings()).toEqual([]);
    await tab.click(/Typing a merge/);
    await tab.click('Both lines');
    await tab.sees('That connects twice');
    expect(await tab.seriousFindings()).toEqual([]);
    await tab.click(/Try it/);
    await tab.autoMerge();
    await tab.command('Hint', 't');
    await tab.sees('Compare each side with the base');

    // Every letter of this is a game key.
    await tab.type('const ');
    await tab.page.keyboard.type('marble');
    await tab.page.reload();
    await expect.poll(() => editor.textContent()).toBe('const marble');
    expect(await tab.seriousFindings()).toEqual([]);
    await tab.command('Submit', 'Control+Enter');
    await tab.resolveRest(puzzle, 0, 1);
    await tab.reaches({ stage: 'fix' });
    expect(await tab.textOf('.checks')).toContain('line 1 of the resolution');

    await tab.resolve({ text: toText(puzzle.key.answers[0].solutions[0]) });
    await tab.sees('all checks pass');
    await tab.goOn(0);
    await tab.sees('Lesson done');
    expect(await tab.textOf('.export code')).toMatch(/^mergerace export greeting-two-changes \S+$/);
    await tab.click('All lessons');
    await tab.page.reload();
    await tab.sees(`1 of ${library.lessons.length} lessons done`);
    await tab.click('Practise these');
    await tab.reaches({ pr: 0, stage: 'merge' });
  });

  it('lands a tier-4 pull request with code that no answer key holds', async () => {
    const settings = { tiers: [4], length: 1, seconds: 0, conflictChance: 1 };
    const [puzzle] = dealFor(settings);
    const { code } = await post(url, 'rooms', { settings, start: true });
    const tab = await open(`${url}/r/${code}`);
    await tab.autoMerge();
    for (const [current, { accepted, solutions }] of puzzle.key.answers.entries()) {
      await tab.reaches({ current });
      // A line of spaces changes the text, whatever the language, so the checks have to run.
      await tab.resolve(accepted[0] ? { pick: accepted[0] } : { text: toText([...solutions[0], '  ']) });
    }
    await tab.sees('Race over');
    const chunks = puzzle.key.answers.length;
    expect(await tab.textOf('.standings')).toContain(`${chunks}/${chunks}`);
    expect(await tab.textOf('.reviewed')).toContain('You: Typed ✓');
  });

  it('mends a merge that is clean but broken', async () => {
    const tab = await open(`${url}/learn/clean-but-broken`);
    await tab.click(/Try it/);
    await tab.autoMerge();
    await tab.sees('Merged cleanly, but the checks fail');
    await tab.resolveRest(firstPuzzleOf('clean-but-broken'), 0);
    await tab.sees('all checks pass');
  });
});
