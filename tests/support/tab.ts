import { setTimeout } from 'node:timers/promises';
import { chunksOf } from '@mergerace/shared/merge/merge';
import { PICKS } from '@mergerace/shared/merge/resolution';
import { firstFile } from '@mergerace/shared/puzzle/puzzle';
import { isProposalRight } from '@mergerace/shared/puzzle/solution';
import { puzzleView } from '@mergerace/shared/puzzle/view';
import axe from 'axe-core';
import { watchCanvases } from './canvas.ts';
import { rightResolution } from './player.ts';

export const LAPTOP = { viewport: { width: 1366, height: 768 }, colorScheme: 'dark' };
export const PHONE = {
  viewport: { width: 390, height: 720 },
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
};

const DOUBLE_CLICK_MS = 500;

const PICK_CONTROLS = {
  local: ['Local', 'l'],
  remote: ['Remote', 'r'],
  'both-local-first': ['Both, local first', 'b'],
  'both-remote-first': ['Both, remote first', 'Shift+B'],
};

/** A pick that the chunk does not accept, or undefined if it is open. */
export function wrongPick(puzzle, index) {
  return PICKS.find((pick) => !puzzle.key.answers[index].accepted.includes(pick));
}

/** The game in one browser tab, played as a person plays it. `page` is Playwright's. */
export class Tab {
  /** Console errors and uncaught exceptions. A test that expects some takes them out. */
  errors = [];
  /** How it gives commands: 'keys', 'ctrl-keys', 'mouse' or 'touch'. */
  by = 'keys';
  #clicked = { x: 0, y: 0, at: 0 };

  /** `options` are those of a Playwright context. */
  static async open(browser, url, options = {}) {
    const context = await browser.newContext({ ...LAPTOP, ...options });
    context.setDefaultTimeout(60_000);
    await context.addInitScript(watchCanvases);
    const tab = new Tab(await context.newPage());
    if (options.hasTouch) tab.by = 'touch';
    await tab.page.goto(url);
    return tab;
  }

  constructor(page) {
    this.#show(page);
  }

  /** Closes the tab, and opens an address in a new one of the same browser. */
  async reopen(url = this.page.url()) {
    const closing = this.page;
    this.#show(await closing.context().newPage());
    await closing.close();
    await this.page.goto(url);
  }

  /** Takes out the console's complaints about requests that a cut line or a refusal made fail. */
  excuseFailedRequests() {
    this.errors = this.errors.filter(
      (error) => !/^(Failed to load resource|WebSocket connection)/.test(error),
    );
  }

  #show(page) {
    this.page = page;
    page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()));
    page.on('pageerror', (error) => this.errors.push(error.stack));
  }

  /** A button or link, by its whole name or by a pattern. */
  control(name) {
    const named = (role) => this.page.getByRole(role, { name, exact: true });
    return named('button').or(named('link'));
  }

  /** One click. The page would take a second one that comes at once on the same spot for a double click. */
  click(name) {
    return this.press(this.control(name), (control) =>
      this.by === 'touch' ? control.tap() : control.click(),
    );
  }

  /** Makes a gesture on a control, late enough not to count as part of the one before. */
  async press(control, gesture) {
    // The control may be replaced meanwhile, and the click below waits for that.
    await control.scrollIntoViewIfNeeded().catch(() => {});
    const { x = 0, y = 0, width = 0, height = 0 } = (await control.boundingBox()) ?? {};
    const spot = { x: x + width / 2, y: y + height / 2 };
    if (Math.hypot(spot.x - this.#clicked.x, spot.y - this.#clicked.y) < 60)
      await setTimeout(Math.max(0, this.#clicked.at + DOUBLE_CLICK_MS - Date.now()));
    await gesture(control, spot);
    this.#clicked = { ...spot, at: Date.now() };
  }

  /** Waits until this text is on screen. */
  sees(text) {
    return this.page.getByText(text).filter({ visible: true }).first().waitFor();
  }

  textOf(selector) {
    return this.page.locator(selector).textContent();
  }

  /** What axe finds serious or critical on the screen as it stands. */
  async seriousFindings() {
    await this.page.evaluate(axe.source);
    const { violations } = await this.page.evaluate(async () => {
      // Text that is fading in has no contrast yet.
      await Promise.allSettled(document.getAnimations().map(({ finished }) => finished));
      return window.axe.run({ resultTypes: ['violations'] });
    });
    return violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  }

  /** Waits until no move is on its way and the given `pr`, `stage` and `current` chunk are on screen. */
  reaches(position) {
    const attributes = Object.entries(position).map(([name, value]) => `[data-${name}="${value}"]`);
    return this.page.locator(`.pr-line${attributes.join('')}:not([aria-busy="true"])`).waitFor();
  }

  /** Waits until a button can be used. */
  offers(name) {
    return this.control(name).and(this.page.locator(':not([aria-disabled="true"])')).waitFor();
  }

  /** Gives a command once it can be given, by its button or by its key. */
  async command(name, key) {
    if (!this.by.endsWith('keys')) return this.click(name);
    await this.offers(name);
    const withCtrl = this.by === 'ctrl-keys' && /^([alrb]|Shift\+B)$/.test(key);
    await this.page.keyboard.press(withCtrl ? `Control+${key}` : key);
  }

  autoMerge() {
    return this.command('Auto-merge', 'a');
  }

  /** Opens the editor if it is closed, and puts `text` in place of what it holds. */
  async type(text) {
    if (!(await this.page.locator('.editor').count())) await this.command(/^Edit/, 'e');
    await this.page.getByRole('textbox', { name: /Your resolution/ }).focus();
    await this.page.keyboard.press('ControlOrMeta+a');
    await this.page.keyboard.insertText(text.replace(/\n$/, ''));
  }

  /** Answers the current chunk with `{ pick }` or `{ text }`. A machine's proposal is rejected first. */
  async resolve({ pick, text }) {
    if (await this.control('Reject').count()) await this.command('Reject', 'n');
    if (pick) return this.command(...PICK_CONTROLS[pick]);
    await this.type(text);
    await this.command('Submit', 'Control+Enter');
  }

  /** Resolves the chunks of pull request `pr` rightly, starting at chunk `from`. */
  async resolveRest(puzzle, pr, from = 0) {
    for (let current = from; current < chunksOf(firstFile(puzzle).regions).length; current++) {
      await this.reaches({ pr, current });
      if (isProposalRight(puzzle, current) && (await this.control('Approve').count()))
        await this.command('Approve', 'y');
      else
        await this.resolve(
          puzzleView(puzzle).kind === 'broken' ? typedFile(puzzle) : rightResolution(puzzle, current),
        );
    }
  }

  /** Plays pull request `pr` without a mistake. In a race the next one then comes by itself. */
  async solve(puzzle, pr) {
    await this.reaches({ pr, stage: 'merge' });
    await this.autoMerge();
    await this.resolveRest(puzzle, pr);
  }

  /** Leaves a landed pull request that waits to be read: in a lesson, or after a mistake. */
  async goOn(pr) {
    await this.reaches({ pr, stage: 'landed' });
    await this.command(/^(Next|Finish)/, 'Enter');
  }

  /** Plays a race without a mistake, starting at pull request `from`. */
  async race(deal, from = 0) {
    for (let pr = from; pr < deal.length; pr++) await this.solve(deal[pr], pr);
  }
}

function typedFile({ key }) {
  return { text: key.answers[0].solutions[0].join('\n') };
}
