// The slips that people make, and a server whose log shows what came of them.
import { openDatabase } from '@mergerace/server/store/database';
import { Random } from '@mergerace/shared/random';
import { afterAll, beforeEach, expect } from 'vitest';
import { serveKnownDeals } from './in-process.ts';
import { tapConnections } from './tap.ts';

export const database = await openDatabase({});
export const { url: direct, library, clock } = await serveKnownDeals({ database });
const line = await tapConnections(direct);
afterAll(line.close);
export const { url } = line;
const random = new Random('walk');

/** A clock may run out in a room that an earlier test left open. */
let earlierRooms = [];
beforeEach(async () => {
  earlierRooms = (await database.selectFrom('rooms').select('code').execute()).map(({ code }) => code);
});

/** What people have done, in the order of the server's logs. What the server does by itself is left out. */
async function logged() {
  const rows = await database.selectFrom('events').selectAll().execute();
  const nameOf = (event) =>
    event.event ? nameOf(event.event) : ((event.move ?? event).action ?? event.type);
  return rows
    .filter(({ room }) => !earlierRooms.includes(room))
    .flatMap(({ body }) => JSON.parse(body).map(nameOf))
    .filter((name) => !['gap', 'enter'].includes(name));
}

let checked = 0;
/** Expects that exactly these events have been stored since the last call. */
export async function expectStored(...events) {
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
export async function visit(tab, isIntact, acts) {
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
export async function pressOffline(tab, name, text) {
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

export const NOT_SENT = 'That was not sent';
export const UNREACHABLE = 'The server cannot be reached';

/** A double click is one act. */
export async function act(tab, name, ...events) {
  await tab.offers(name);
  await doubleClick(tab, tab.control(name));
  await expectStored(...events);
}

/** Offline it is refused in so many words. Pressed again, it is done once. */
export async function refusedThenDone(tab, name, text, ...events) {
  await pressOffline(tab, name, text);
  await act(tab, name, ...events);
}

/** A move that is made offline arrives once, when the line is back. */
export async function moveOffline(tab, name, action) {
  await pressOffline(tab, name, 'Your move will be sent');
  await expectStored(action);
}

/** A screen with nothing to press says that the line is down, and shows what happened `meanwhile` once it is back. */
export async function catchesUp(tab, meanwhile, text) {
  line.silence();
  line.cut();
  await tab.sees('Connection lost');
  await meanwhile();
  line.restore();
  await tab.sees(text);
}

/** A dialog's field keeps its text through every slip. `opener` opens the dialog. */
export async function keepsInDialog(tab, opener, label, text) {
  await tab.click(opener);
  await tab.page.getByLabel(label, { exact: true }).fill(text);
  for (const slip of Object.values(SLIPS)) {
    await slip(tab);
    await tab.click(opener);
    await holds(tab, label, text)();
  }
}

export const holds = (tab, label, text) => () =>
  expect.poll(() => tab.page.getByLabel(label, { exact: true }).inputValue()).toBe(text);

/** A new tab. It has been on another page before the home page, so that Back stays in the game. */
export async function startWalk(open) {
  checked = (await logged()).length;
  const tab = await open(`${url}/learn`);
  await tab.click('mergerace');
  return tab;
}
