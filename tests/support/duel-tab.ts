import { ticketOn } from './duel.ts';

// A duel in a `Tab`, played as a person plays it.

export const inPhase = (tab, phase, round = 0) =>
  tab.page.locator(`.duel[data-phase="${phase}"][data-round="${round}"]:not([aria-busy="true"])`).waitFor();

export const editorOf = (tab) => tab.page.getByRole('textbox', { name: /Your change|The merged file/ });

export const fileIn = async (tab) =>
  `${(await editorOf(tab).locator('.cm-line').allTextContents()).join('\n')}\n`;

export async function typeFile(tab, text) {
  await editorOf(tab).focus();
  await tab.page.keyboard.press('ControlOrMeta+a');
  await tab.page.keyboard.insertText(text.replace(/\n$/, ''));
}

export async function ticketIn(tab, duel) {
  return ticketOn(duel, await tab.textOf('.ticket > p:first-child code'));
}

/** Types the ticket's right change of this number, and pushes it. */
export async function pushChange(tab, duel, number = 0) {
  await typeFile(tab, (await ticketIn(tab, duel)).changes[number]);
  await tab.click('Push');
  await inPhase(tab, 'push');
}

export async function commitFile(tab, text) {
  if (!(await editorOf(tab).count())) await tab.click('Edit');
  await typeFile(tab, text);
  await tab.click('Commit');
}

export async function confirm(tab, action) {
  await tab.click(action);
  await tab.click(`Yes, ${action.toLowerCase()}`);
}
