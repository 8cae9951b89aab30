import { expect, it } from 'vitest';
import { stillness } from '../support/canvas.ts';
import { hostClass } from '../support/class.ts';
import { serveKnownDeals } from '../support/in-process.ts';
import { inChromium } from '../support/page.ts';

const { url } = await serveKnownDeals();

/** Runs in the page. Notes where the board draws each Chinese character, and whether our font was there for it. */
function watchChinese() {
  window.chinese = {};
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
    const isLoaded = this.font.includes('Noto Sans SC') && document.fonts.check(this.font, text);
    if (/\p{Script=Han}/u.test(text))
      window.chinese[text] = { column: x / this.measureText('0').width, isLoaded };
    fillText.call(this, text, x, y);
  };
}

inChromium('locales', (open) => {
  it('follow the browser until the switch is used, for each person in one class', async () => {
    const { code, host } = await hostClass(url, [{ puzzles: ['two-comments'], hints: true }]);
    const join = async (locale, nickname) => {
      const tab = await open(`${url}/c/${code}`, { locale });
      tab.by = 'mouse';
      await tab.page.getByRole('textbox').fill(nickname);
      await tab.page.keyboard.press('Enter');
      await tab.sees(nickname);
      return tab;
    };
    const [spanish, english] = [await join('es-MX', 'Inés'), await join('en-GB', 'Ann')];
    host.room.send('start', { round: 0 });
    await spanish.sees('Explicar qué hace toFahrenheit');
    await english.sees('Say what toFahrenheit does');
    expect(await spanish.page.locator('html').getAttribute('lang')).toBe('es');
    const fetched = await english.page.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => name),
    );
    expect(fetched.filter((address) => /locales\/|noto|han-/.test(address))).toEqual([]);

    await spanish.click('Autofusionar');
    await spanish.click('Pista');
    await spanish.click('Pista 2 de 3');
    await spanish.sees('¿Cambia algún lado lo que hace el código?');

    await spanish.page.context().addInitScript(watchChinese);
    await spanish.page.getByLabel('Traducir la página').selectOption('zh-Hans');
    await spanish.sees('有哪一方改变了代码的行为吗？');
    await spanish.reaches({ current: 0 });
    await spanish.click('编辑');
    await spanish.page.locator('.cm-content').fill('// 摄氏度');
    await spanish.click('提交');
    await spanish.sees('两个分支在同一位置各加了一条注释');

    const drawn = () => spanish.page.evaluate(() => window.chinese);
    const loaded = { isLoaded: true };
    await expect.poll(drawn).toMatchObject({ 你: loaded, 摄: loaded, 氏: loaded, 度: loaded });
    await stillness(spanish.page);
    const { 摄: first, 度: third } = await drawn();
    expect(third.column - first.column).toBeCloseTo(4, 1);
    const origins = await spanish.page.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => new URL(name).origin),
    );
    expect([...new Set(origins)]).toEqual([url]);

    await spanish.reopen(url);
    await spanish.sees('对战 AI');
  });

  it('can be chosen where the browser stores nothing, and fall back to English if the catalog does not come', async () => {
    const tab = await open(url);
    await tab.page.addInitScript(() => {
      Object.defineProperty(window, 'localStorage', { get: () => undefined });
    });
    await tab.page.reload();
    await tab.page.getByLabel('Translate the page').selectOption('es');
    await tab.sees('Contra la IA');
    await tab.page.route('**/api/locales/es', (route) => route.abort());
    await tab.page.reload();
    await tab.sees('Against the AI');
    tab.excuseFailedRequests();
  });
});
