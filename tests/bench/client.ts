// The built client in Chromium: its size, how soon it answers a key, and what a frame costs.

import { cpus } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { readLibrary, sourceOf } from '@mergerace/server/packs/library';
import { startServer } from '@mergerace/server/server';
import { LIMITS } from '@mergerace/shared/limits';
import { DEFAULT_SETTINGS } from '@mergerace/shared/match/settings';
import { merge, versionOf } from '@mergerace/shared/merge/merge';
import { Dealer } from '@mergerace/shared/puzzle/deal';
import { conflictAt, isWhole, oneStop } from '@mergerace/shared/puzzle/puzzle';
import { puzzleView } from '@mergerace/shared/puzzle/view';
import { stillness } from '../support/canvas.ts';
import { launchChromium } from '../support/chromium.ts';
import { Player, post, rightResolution } from '../support/player.ts';
import { MAX_SCRIPT_KB, scriptToReachARace } from '../support/script-size.ts';
import { Tab } from '../support/tab.ts';
import { readMerge, wideMerge } from '../support/wide-merge.ts';
import { framesToAnswer, scriptPerFrame } from './frames.ts';

const TARGETS = { scriptKB: MAX_SCRIPT_KB, keyFrames: 1, frameMs: 8, switchMs: 16 };
const SEED = 'bench';
const RACE = { tiers: [3], length: 20, seconds: 600, conflictChance: 1 };
const RIVAL_PACE_MS = 1000;
const PLAYER_PACE_MS = 700;
const LONG_FILE_LINES = 5000;
const WIDE_FILES = 20;

const library = readLibrary();
const builtIn = sourceOf(library.packs[0]);
library.packs.push({
  id: 'long',
  name: 'Long',
  tiers: [3],
  languages: [],
  snippets: [],
  curated: [longPuzzle()],
});
library.packs.push({
  id: 'wide',
  name: 'Wide',
  tiers: [5],
  languages: [],
  snippets: [],
  curated: [readMerge(wideMerge(WIDE_FILES))],
});
const deal = new Dealer(builtIn, SEED).match({ ...DEFAULT_SETTINGS, ...RACE });
const server = await startServer({ port: 0, host: '127.0.0.1', library, newSeed: () => SEED });
const url = `http://127.0.0.1:${server.port}`;
// Headless Chromium emulates WebGL on the processor, at a few frames a second.
const browser = await launchChromium(process.argv.includes('--webgl') ? [] : ['--disable-3d-apis']);

/** The curated JavaScript, over and over. Each line is numbered, so that none can reuse another's picture. */
function longPuzzle() {
  const scripts = builtIn.curated
    .filter((puzzle) => !isWhole(puzzle))
    .map((puzzle) => puzzleView(puzzle))
    .filter(({ path, kind }) => path.endsWith('.js') && kind === 'conflict');
  const code = scripts.flatMap(({ regions }) => versionOf(regions, 'base'));
  const base = Array.from({ length: LONG_FILE_LINES }, (_, line) => `${code[line % code.length]} // ${line}`);
  const side = (name) => base.map((text, line) => (line % 2000 === 500 ? `${text} ${name}` : text));
  const regions = merge({ base, local: side('ours'), remote: side('theirs') });
  const chunks = regions.filter(({ kind }) => kind === 'chunk');
  const answers = chunks.map(() => ({ accepted: ['local'], solutions: [], mistakes: [], why: '' }));
  const file = {
    path: scripts[0].path,
    regions,
    conflicts: chunks.map(() => ({ kind: 'content', proposal: null })),
  };
  return {
    ...builtIn.curated[0],
    tier: 3,
    source: 'imported',
    stops: oneStop(scripts[0], file),
    key: { checks: [], modules: {}, answers },
  };
}

async function enter(request) {
  const { code, message } = await post(url, 'rooms', request);
  if (message) throw new Error(message);
  return { code, tab: await Tab.open(browser, `${url}/r/${code}`) };
}

/** Plays the first pull requests rightly. It waits without Playwright's locators, whose script would be counted. */
async function play({ page }, count, press) {
  const shows = (selector) => page.evaluate((wanted) => Boolean(document.querySelector(wanted)), selector);
  const pressAt = async (key, pr, stage, current) => {
    const chunk = current === undefined ? '' : `[data-current="${current}"]`;
    const selector = `.pr-line[data-pr="${pr}"][data-stage="${stage}"]${chunk}:not([aria-busy="true"])`;
    while (!(await shows(selector))) {
      // After a right proposal was rejected, the landed pull request waits to be read.
      if (await shows('.pr-line[data-stage="landed"]')) await page.keyboard.press('Enter');
      await sleep(100);
    }
    await press(key);
  };
  for (const [pr, puzzle] of deal.slice(0, count).entries()) {
    await pressAt('a', pr, 'merge');
    for (const current of puzzle.key.answers.keys()) {
      const { pick } = rightResolution(puzzle, current);
      if (conflictAt(puzzle, current).proposal) await pressAt('n', pr, 'resolve', current);
      await pressAt(
        { local: 'l', remote: 'r', 'both-local-first': 'b' }[pick] ?? 'Shift+B',
        pr,
        'resolve',
        current,
      );
    }
  }
}

async function slowestKeyAnswer() {
  const { tab } = await enter({ settings: RACE, start: true });
  await tab.page.evaluate(() => {
    window.drawn.pictures = [];
  });
  const counts = [];
  await play(tab, 3, async (key) => {
    await stillness(tab.page);
    counts.push(await framesToAnswer(tab.page, key));
  });
  await tab.page.close();
  return { presses: counts.length, slowest: Math.max(...counts) };
}

async function fullRoom() {
  const { tab, code } = await enter({ settings: RACE });
  await tab.sees('Start the race');
  const rivals = [];
  for (let seat = 1; seat < LIMITS.racers; seat++) rivals.push(await Player.join(url, code, `rival ${seat}`));
  await tab.click(/Start anyway/);
  await tab.reaches({ stage: 'merge' });

  let racing = true;
  const running = rivals.map(async (rival, seat) => {
    await rival.until(() => rival.view);
    await sleep((seat * RIVAL_PACE_MS) / rivals.length);
    while (racing && rival.view.stage !== 'done') {
      const { pr, stage, current } = rival.view;
      if (current === null) await rival.move({ action: stage === 'merge' ? 'auto-merge' : 'next' });
      else await rival.move({ action: 'resolve', resolution: rightResolution(deal[pr], current) });
      await sleep(RIVAL_PACE_MS * (0.8 + seat / 30));
    }
    await rival.leave();
  });

  await stillness(tab.page);
  const counts = () => tab.page.evaluate(() => window.drawn);
  const before = await counts();
  await sleep(4000);
  const after = await counts();
  const script = await scriptPerFrame(tab.page, () =>
    play(tab, 4, (key) => sleep(PLAYER_PACE_MS).then(() => tab.page.keyboard.press(key))),
  );
  racing = false;
  await Promise.all(running);
  await tab.page.close();
  return { script, idle: { panels: after.panels - before.panels, track: after.track - before.track } };
}

async function longFile() {
  const { tab } = await enter({ settings: { pack: 'long' }, start: true });
  await tab.autoMerge();
  await tab.page.keyboard.press('u');
  await tab.page.locator('.fold').first().waitFor({ state: 'detached' });
  await stillness(tab.page);
  const scroll = (pixels, frames) =>
    scriptPerFrame(tab.page, () =>
      tab.page.locator('[data-viewport="local"]').evaluate(
        async (viewport, [step, count]) => {
          for (let frame = 0; frame < count; frame++) {
            viewport.scrollTop += step;
            await new Promise(requestAnimationFrame);
          }
        },
        [pixels, frames],
      ),
    );
  const isWebGL = await tab.page.evaluate(() => !document.querySelector('.panels canvas').getContext('2d'));
  return {
    renderer: isWebGL ? 'WebGL' : 'canvas',
    wheel: await scroll(100, 200),
    drag: await scroll(500, 80),
  };
}

async function wideMergeSwitches() {
  const { tab } = await enter({ settings: { pack: 'wide' }, start: true });
  await tab.autoMerge();
  await stillness(tab.page);
  const script = await scriptPerFrame(tab.page, async () => {
    for (let file = 0; file < WIDE_FILES; file++)
      await sleep(200).then(() => tab.page.keyboard.press('ArrowRight'));
  });
  await tab.page.evaluate(() => {
    window.drawn.pictures = [];
  });
  const counts = [];
  for (let file = 0; file < WIDE_FILES; file++) {
    await stillness(tab.page);
    counts.push(await framesToAnswer(tab.page, 'ArrowRight'));
  }
  await tab.page.close();
  return { script, slowest: Math.max(...counts) };
}

const scriptKB = await scriptToReachARace(await Tab.open(browser, 'about:blank'), url);
const keys = await slowestKeyAnswer();
const { script, idle } = await fullRoom();
const switches = await wideMergeSwitches();
const { renderer, wheel, drag } = await longFile();
console.log(
  `Chromium ${browser.version()} with ${renderer}, ${cpus().length} × ${cpus()[0].model}\nMilliseconds of script a frame`,
);
console.table({
  '16 racers': script,
  '20 files, switching': switches.script,
  '5,000 lines, 100 px a frame': wheel,
  '5,000 lines, a page a frame': drag,
});
await browser.close();
await server.close();

const results = [
  [`${scriptKB} KB of gzipped script`, scriptKB <= TARGETS.scriptKB],
  [`${keys.presses} keys answered by frame ${keys.slowest}`, keys.slowest <= TARGETS.keyFrames],
  [`another of 20 files shown by frame ${switches.slowest}`, switches.slowest <= TARGETS.keyFrames],
  [`p95 ${switches.script.p95} ms a frame while switching`, switches.script.p95 < TARGETS.switchMs],
  [`p95 ${script.p95} ms a frame with 16 racers`, script.p95 < TARGETS.frameMs],
  [
    `${idle.panels} idle redraws of the panels beside ${idle.track} of the track`,
    !idle.panels && idle.track > 0,
  ],
  [
    `p95 ${wheel.p95} ms scrolling and ${drag.p95} ms paging`,
    Math.max(wheel.p95, drag.p95) < TARGETS.frameMs,
  ],
];
console.log(results.map(([figure, holds]) => (holds ? figure : `MISSED: ${figure}`)).join('; '));
process.exit(results.every(([, holds]) => holds) ? 0 : 1);
