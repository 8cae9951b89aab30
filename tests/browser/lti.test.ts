import { randomUUID } from 'node:crypto';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createLog } from '@mergerace/server/log';
import { firstStop } from '@mergerace/shared/puzzle/puzzle';
import { swapSides } from '@mergerace/shared/puzzle/swap';
import { chromium } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { findProgram } from '../support/find-program.ts';
import { serveKnownDeals } from '../support/in-process.ts';
import { connectedCourse, launch, registrationOf } from '../support/lti.ts';
import { LTI, student, TestPlatform, teacher } from '../support/platform.ts';
import { LAPTOP, Tab } from '../support/tab.ts';

// The headless shell has no settings, and so cannot block cookies.
const executablePath = findProgram(['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe']);
const BLOCK_THIRD_PARTIES = { profile: { cookie_controls_mode: 1 } };

const [platform, stranger] = await Promise.all([TestPlatform.start(), TestPlatform.start()]);
const { url, clock, library } = await serveKnownDeals({
  log: createLog('error'),
  lti: await registrationOf(platform.entry),
});
Object.assign(platform, { tool: url, now: clock.now });
afterAll(() => Promise.all([platform.down(), stranger.down()]));

describe.skipIf(!executablePath && !process.env.CI)(
  'in a whole Chromium that blocks third-party cookies',
  () => {
    const profile = mkdtempSync(join(tmpdir(), 'mergerace-'));
    const tabs = [];
    let context = null;
    beforeAll(async () => {
      mkdirSync(join(profile, 'Default'));
      writeFileSync(join(profile, 'Default/Preferences'), JSON.stringify(BLOCK_THIRD_PARTIES));
      const options = { ...LAPTOP, executablePath, args: ['--disable-3d-apis'] };
      context = await chromium.launchPersistentContext(profile, options);
      context.setDefaultTimeout(60_000);
    });
    afterEach(async () => {
      const errors = tabs.flatMap((tab) => tab.errors);
      await Promise.all(tabs.splice(0).map(({ window }) => window.close()));
      expect(errors, 'console errors').toEqual([]);
    });
    afterAll(async () => {
      await context?.close();
      rmSync(profile, { recursive: true, maxRetries: 5 });
    });

    async function open(address) {
      const window = await context.newPage();
      const tab = Object.assign(new Tab(window), { window });
      tabs.push(tab);
      await window.goto(address, { waitUntil: 'commit' });
      return tab;
    }

    /** A tab whose `page` is the platform's frame. */
    async function openInFrame(click) {
      const tab = await open(platform.pageOf(click, { framed: true }));
      const frame = await (await tab.window.waitForSelector('iframe')).contentFrame();
      await frame.waitForURL(`${url}/**`);
      return Object.assign(tab, { page: Object.assign(frame, { keyboard: tab.window.keyboard }) });
    }

    async function reload({ page }) {
      await Promise.all([page.waitForNavigation(), page.evaluate(() => setTimeout(() => location.reload()))]);
    }

    async function solve(tab, id, pr) {
      const puzzle = library.packs[0].curated.find((other) => other.id === id);
      await tab.reaches({ pr, stage: 'merge' });
      const isSwapped = (await tab.textOf('.panel.local .message')) !== firstStop(puzzle).local.message;
      await tab.solve(isSwapped ? swapSides(puzzle) : puzzle, pr);
      await tab.goOn(pr);
    }

    it('a teacher links an assignment, a student plays it in the frame, and the grade arrives', async () => {
      const course = { id: randomUUID(), title: 'Tools <b>101</b>' };
      const grace = teacher('Grace');
      const linking = await openInFrame({ person: grace, context: course });
      await linking.sees('the students of Tools <b>101</b>');
      expect(await linking.seriousFindings()).toEqual([]);
      await linking.click('Create the course');
      await linking.sees('This course has no assignments yet');
      const own = await connectedCourse(platform, course.title, course, grace);
      await own.homework();
      await linking.click('Look again');
      await linking.sees('Homework · 20 points');
      await linking.control(/^First merges/).dblclick();
      await linking.sees('Campus has added First merges');
      expect(platform.linked).toHaveLength(1);

      const [activity] = platform.linked;
      const person = student('Ada Lovelace');
      const ada = await openInFrame({ person, context: course, activity });
      await ada.sees('First merges');
      await ada.click('Start');
      const kept = await ada.page.evaluate(() => {
        // biome-ignore lint/suspicious/noDocumentCookie: this shows that no cookie can be set
        document.cookie = 'probe=1; SameSite=None; Secure';
        return ['localStorage', 'sessionStorage'].reduce((found, area) => {
          try {
            return window[area] && found + area;
          } catch {
            return found;
          }
        }, document.cookie);
      });
      expect(kept).toBe('');
      await solve(ada, 'month-zero', 0);
      await ada.reaches({ pr: 1 });
      await reload(ada);
      await ada.reaches({ pr: 1 });
      platform.intercept = ({ path }, response, next) =>
        path.endsWith('/scores') ? response.sendStatus(503) : next();
      // The keys work once the frame has the focus, as they do in any frame.
      await ada.page.locator('.pr-line').click();
      await solve(ada, 'retired-flag', 1);
      await ada.sees('You have finished the homework');

      const watching = await openInFrame({ person: grace, context: course, activity });
      await watching.sees('First merges');
      await watching.click('Learning platform');
      await watching.sees('1 grade not delivered yet');
      await watching.sees('The platform has a fault, or is too busy (503');
      expect(await watching.seriousFindings()).toEqual([]);
      platform.intercept = (_request, _response, next) => next();
      await watching.click('Send all grades again');
      await watching.sees('1 grade delivered');
      expect(platform.scoreOf(activity, person)).toMatchObject({
        scoreGiven: 20,
        activityProgress: 'Completed',
      });

      const inNewTab = await open(platform.pageOf({ person, context: course, activity }));
      await inNewTab.sees('Attempt 1: 20');
      expect(new URL(inNewTab.page.url()).pathname).toMatch(/^\/student\/a\//);
    });

    it('a teacher runs a class from the frame, through a reload and Back', async () => {
      const course = await connectedCourse(platform);
      await course.ask('/assignments', {
        kind: 'class',
        title: 'Lab',
        rounds: [{ title: 'One', puzzles: ['month-zero'] }],
      });
      const grace = await openInFrame({
        person: course.teacher,
        context: course.context,
        activity: { id: 'all' },
      });
      await grace.click(/^Open for/);
      await grace.offers('Start round 1');
      await reload(grace);
      await grace.offers('Start round 1');
      await grace.page.evaluate(() => history.back());
      await grace.sees('Console for');
    });

    it('a student confirms their name where the platform hides its origin, and reads why a launch failed', async () => {
      const { context: course } = await connectedCourse(platform);
      const click = { person: student('Bo'), context: course, activity: { id: 'all' } };
      const bo = await openInFrame({ ...click, headers: { 'referrer-policy': 'no-referrer' } });
      await bo.sees('You are about to open Software Tools as Bo');
      await bo.click('Yes, that is me');
      await bo.sees('Nothing has been set for you yet');

      const refused = await openInFrame({ ...click, claims: { [`${LTI}deployment_id`]: '"><i>9' } });
      await refused.sees('needs its deployment id ("><i>9)');
      refused.excuseFailedRequests();
    });

    it('another site cannot frame an LTI page, nor the platform any other', async () => {
      const { context: course } = await connectedCourse(platform);
      const { key } = await launch(platform, {
        person: student('Cy'),
        context: course,
        activity: { id: 'all' },
      });
      for (const [site, path] of [
        [stranger, '/lti/student'],
        [platform, '/student'],
      ]) {
        const tab = await open(`${site.url}/keys`);
        await tab.page.setContent(`<iframe src="${url}${path}#${key}"></iframe>`);
        await expect.poll(() => tab.errors.join(), { timeout: 30_000 }).toContain('frame-ancestors');
        tab.errors = [];
      }
    });
  },
);
