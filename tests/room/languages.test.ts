import { sourceOf } from '@mergerace/server/packs/library';
import { dealFor as dealOfRoom } from '@mergerace/server/rooms/race/plan';
import { DEFAULT_SETTINGS } from '@mergerace/shared/match/settings';
import { DEAL_LANGUAGES, languageOfPuzzle, suitsLanguage } from '@mergerace/shared/puzzle/deal-language';
import { firstFile } from '@mergerace/shared/puzzle/puzzle';
import { expect, it } from 'vitest';
import { hostClass } from '../support/class.ts';
import { SEED, serveKnownDeals } from '../support/in-process.ts';
import { get, Player, post, rightResolution } from '../support/player.ts';

const { url, library, dealFor } = await serveKnownDeals();
const generated = (language) =>
  dealFor({ language, tiers: [2], length: 20 }).find(({ source }) => source === 'generated');
library.packs.push({
  id: 'mixed',
  name: 'Mixed',
  tiers: [2],
  languages: ['javascript', 'python'],
  snippets: [],
  curated: [generated('javascript'), generated('python')],
});

const dealt = (settings, request = {}, mode = 'race') =>
  dealOfRoom(
    { library, newSeed: () => SEED },
    { mode, request, settings: { ...DEFAULT_SETTINGS, ...settings } },
  );

it.each(DEAL_LANGUAGES)('a race in %s keeps to it, is full, and rises in tier', (language) => {
  const deal = dealt({ language });
  const tiers = deal.map(({ tier }) => tier);
  expect(deal.filter((puzzle) => suitsLanguage(puzzle, language))).toHaveLength(DEFAULT_SETTINGS.length);
  expect(tiers).toEqual(tiers.toSorted());
});

it("the built-in pack is dealt in JavaScript, and a teacher's in every language, unless one is asked for", () => {
  expect(dealt({})).toEqual(dealt({ language: 'javascript' }));
  expect(dealt({ pack: 'mixed' }).map(languageOfPuzzle).sort()).toEqual(['javascript', 'python']);
  expect(dealt({ pack: 'mixed', language: 'python' }).map(languageOfPuzzle)).toEqual(['python']);
});

it('a room that is made in Python races in it', async () => {
  const settings = { tiers: [2], length: 2, seconds: 0 };
  const deal = dealFor({ ...settings, language: 'python' });
  const player = await Player.host(url, { settings, language: 'python', start: true });
  await player.finish(({ pr, current }) => rightResolution(deal[pr], current));
  const [standing] = (await player.until(() => player.review)).review.standings;
  expect(deal.map(languageOfPuzzle)).toContain('python');
  expect(standing).toMatchObject({ landed: 2, right: standing.tried });
});

it('another pack forgets the language, and one that it lacks is refused', async () => {
  const host = await Player.host(url, { language: 'python' });
  expect(host.state.settings.language).toBe('python');
  host.room.send('settings', { pack: 'mixed' });
  await host.until(() => host.state.settings.pack === 'mixed');
  expect(host.state.settings.language).toBe('default');
  expect((await host.refusalOf('settings', { language: 'java' })).message).toContain('Mixed has no puzzle');
});

it('a round of a class is dealt in its language', async () => {
  const { code, host } = await hostClass(url, [{ pack: 'mixed', language: 'python' }]);
  const learner = await Player.join(url, code);
  host.room.send('start', { round: 0 });
  const { view } = await learner.until(() => learner.view);
  expect(view.puzzle.path).toBe(firstFile(generated('python')).path);
});

it('the course is in Python for those who ask, and in JavaScript for a language that lacks its puzzles', async () => {
  const { languages } = await get(url, 'catalog');
  expect(DEAL_LANGUAGES.map((language) => languages[language].course)).toEqual([
    'javascript',
    'javascript',
    'python',
    'javascript',
  ]);
  for (const { id, puzzles } of library.lessons) {
    const deal = dealt({ language: 'python' }, { lesson: id }, 'lesson');
    expect(
      deal.filter((puzzle) => suitsLanguage(puzzle, 'python')),
      id,
    ).toHaveLength(puzzles.length);
  }
  for (const [language, example, path] of [
    ['python', 'def area', /\.py$/],
    ['java', 'function area', /\.js$/],
  ]) {
    expect(JSON.stringify(await get(url, `lessons/context?language=${language}`))).toContain(example);
    const learner = await Player.host(url, { lesson: 'context', language });
    expect((await learner.until(() => learner.view)).view.puzzle.path).toMatch(path);
  }
});

it('practice keeps to the language', () => {
  const deal = dealt({ language: 'python' }, { practice: ['rebase'] }, 'practice');
  expect(new Set(deal.map(languageOfPuzzle))).toEqual(new Set(['python']));
});

it('each ready plan makes a class that is wholly in Python', async () => {
  const { plans, plansIn } = await get(url, 'class-options');
  const idsOf = ({ rounds }) => rounds.flatMap(({ puzzles }) => puzzles);
  const inPython = sourceOf(library.packs[0], 'python').curated.map(({ id }) => id);
  expect(Object.keys(plansIn)).toEqual(['javascript', 'python']);
  for (const [index, plan] of plansIn.python.entries()) {
    expect(idsOf(plan).filter((id) => inPython.includes(id))).toHaveLength(idsOf(plans[index]).length);
    expect(await post(url, 'classes', { title: plan.title, rounds: plan.rounds })).toMatchObject({
      status: 201,
    });
  }
});

it('an unknown language is refused', async () => {
  expect(await post(url, 'rooms', { language: 'cobol' })).toMatchObject({ status: 400 });
  expect(await get(url, 'lessons/both?language=cobol')).toMatchObject({ status: 400 });
});
