import { pseudo } from '@mergerace/server/packs/translation/pseudo';
import { PSEUDO } from '@mergerace/shared/locale';
import { expect } from 'vitest';
import { LAPTOP, PHONE } from './tab.ts';

/** What stays as it is in any locale: names, git's own words, and the English of dates and lists. */
const KEPT =
  /\b(mergerace|main|Resolver|JavaScript|TypeScript|Python|Java|and|or|[AP]M|GMT|UTC|Mon|Tue|Wed|Thu|Fri|Sat|Sun|Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b/g;

/** Finds the pseudo-language's form of an English text, or of a pattern of plain words. */
export function said(english) {
  const source = english.source ?? english.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');
  return new RegExp(source.replace(/[a-z]+/gi, (word) => `${pseudo(word).slice(0, word.length)}é*`));
}

/**
 * Opens a tab in the pseudo-language, with the `open` of `inChromium`. Its `click`, `offers` and `sees` still take
 * English. `tab.isTranslated(screen, ...kept)` expects no English and nothing clipped, on a laptop and on a phone.
 * `kept` are texts that rightly stay as they are, such as what a user typed.
 */
export async function openInPseudo(open, url) {
  const tab = await open(url, { locale: PSEUDO, reducedMotion: 'reduce' });
  await tab.page.addInitScript(watchCanvasText);
  await tab.page.evaluate(watchCanvasText);
  tab.by = 'mouse';

  const [control, sees] = [tab.control.bind(tab), tab.sees.bind(tab)];
  const whole = (name) => (name.source ? said(name) : new RegExp(`^${said(name).source}$`));
  return Object.assign(tab, {
    control: (name) => control(whole(name)).or(control(name)),
    sees: (text) => sees(said(text)),
    field: (label) => tab.page.getByLabel(said(label)),
    async isTranslated(screen, ...kept) {
      expect.soft(await tab.faults(kept, screen), screen).toEqual([]);
    },
    async faults(kept = [], screen = '') {
      const faults = [];
      for (const [device, { viewport }] of Object.entries({ phone: PHONE, laptop: LAPTOP })) {
        await tab.page.setViewportSize(viewport);
        const { texts, clipped, code } = await tab.page.evaluate(readScreen);
        faults.push(
          ...texts.filter((text) => hasEnglish(text, [...code, ...kept])).map((text) => `English: ${text}`),
        );
        faults.push(...clipped.map((text) => `clipped on a ${device}: ${text}`));
        const folder = process.env.MERGERACE_SCREENSHOTS;
        if (folder) await tab.page.screenshot({ path: `${folder}/${screen} ${device}.png` });
      }
      return [...new Set(faults)];
    },
  });
}

/** The pseudo-language has no plain letter. Quoted code, paths, links, codes and branches may have them. */
function hasEnglish(text, kept) {
  const rest = kept.reduce((left, each) => left.replaceAll(each, ''), text);
  return /[a-z]{2}/i.test(
    rest.replace(/`[^`]*`|\S*\w[/._]\w\S*|\b[A-Z\d]{6}\b|\b[A-Z\d-]{14}\b/g, '').replace(KEPT, ''),
  );
}

/** Runs in the page. Keeps what the board writes in the font of prose, and what runs off its canvas. */
function watchCanvasText() {
  window.canvasText = { texts: new Set(), clipped: new Set() };
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
    if (!this.font.includes('Mono')) {
      window.canvasText.texts.add(text);
      if (this.measureText(text).width > this.canvas.width / devicePixelRatio + 1)
        window.canvasText.clipped.add(`canvas: ${text}`);
    }
    fillText.call(this, text, x, y);
  };
}

/** Runs in the page. Gives all that is read or spoken but code, and the texts that cannot be seen whole. */
async function readScreen() {
  await document.fonts.ready;
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  const CODE = 'pre, textarea, script, noscript, .code, .cm-content';
  const NOT_PROSE = 'code, kbd, [translate=no], body [lang]';
  const texts = [document.title, ...window.canvasText.texts];
  const clipped = [...window.canvasText.clipped];
  const describe = (element, text) =>
    `<${element.localName} class="${element.getAttribute('class') ?? ''}"> ${text}`;

  /** The box that cuts a line of text off, or that the text runs out of. */
  const cutterOf = (line, start) => {
    let [scrollsAcross, scrollsDown] = [false, false];
    for (let element = start; element !== document.body; element = element.parentElement) {
      const { overflowX, overflowY, display, position, clipPath, opacity } = getComputedStyle(element);
      const box = element.getBoundingClientRect();
      // Such text is for screen readers alone.
      if (clipPath === 'inset(50%)' || opacity === '0') return undefined;
      scrollsAcross ||= /auto|scroll/.test(overflowX);
      scrollsDown ||= /auto|scroll/.test(overflowY);
      const holds = element.matches('button, .button, td, th, .card') && display !== 'contents';
      const isOutAcross = line.left < box.left - 1 || line.right > box.right + 1;
      const isOutDown = line.top < box.top - 3 || line.bottom > box.bottom + 3;
      if (isOutAcross && !scrollsAcross && (holds || overflowX !== 'visible')) return element;
      if (isOutDown && !scrollsDown && (holds || overflowY !== 'visible')) return element;
      if (position === 'fixed') break;
    }
    const isOffScreen = line.left < -1 || line.right > document.documentElement.clientWidth + 1;
    return isOffScreen && !scrollsAcross ? document.body : undefined;
  };

  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { data, parentElement } = walker.currentNode;
    if (!data.trim() || parentElement.closest(CODE)) continue;
    if (!parentElement.closest(NOT_PROSE)) texts.push(data);
    if (!parentElement.checkVisibility({ visibilityProperty: true })) continue;
    const range = new Range();
    range.selectNode(walker.currentNode);
    const cutter = [...range.getClientRects()].map((line) => cutterOf(line, parentElement)).find(Boolean);
    if (cutter) clipped.push(describe(cutter, data));
  }
  for (const name of ['aria-label', 'title', 'placeholder', 'alt'])
    for (const element of document.querySelectorAll(`[${name}]`)) texts.push(element.getAttribute(name));

  const pen = new OffscreenCanvas(1, 1).getContext('2d');
  for (const field of document.querySelectorAll('select, input:placeholder-shown')) {
    if (!field.checkVisibility({ opacityProperty: true })) continue;
    const text = field.placeholder ?? field.selectedOptions[0]?.text ?? '';
    const { font, paddingLeft, paddingRight } = getComputedStyle(field);
    pen.font = font;
    const room = field.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight);
    if (pen.measureText(text).width > room + 1) clipped.push(describe(field, text));
  }
  // What a screen reader is told quotes lines of code.
  const code = [...document.querySelectorAll('.copy pre')].flatMap(({ textContent }) =>
    textContent.split('\n').map((line) => line.trim()),
  );
  return { texts, clipped, code: code.filter((line) => line.length > 8).sort((a, b) => b.length - a.length) };
}
