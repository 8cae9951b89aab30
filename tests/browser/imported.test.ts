import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { shareOfColour, stillness } from '../support/canvas.ts';
import { git } from '../support/git.ts';
import { inChromium } from '../support/page.ts';
import { post } from '../support/player.ts';
import { mergerace, serve } from '../support/served.ts';

const PACK = "Zoë's pack";
const steps = (from) =>
  Array.from({ length: 1000 }, (_, step) => [`def step_${from + step}():`, '\tpass']).flat();

/** 4,002 lines with tabs, CRLF and no last newline, and one contested line in the middle. */
const fileWith = (call) => [...steps(0), 'def greet():', `\treturn ${call}`, ...steps(1000)].join('\r\n');

function importPack(folder) {
  const repository = join(folder, 'repository');
  mkdirSync(repository);
  const commit = (call, message) => {
    writeFileSync(join(repository, 'app.py'), fileWith(call));
    git(repository, 'add', '.');
    git(repository, 'commit', '-m', message);
  };
  git(repository, 'init', '-b', 'main');
  commit("say('hello', 1)", 'Greet');
  git(repository, 'checkout', '-b', 'japanese');
  commit("say('こんにちは', 1)", 'Greet in Japanese');
  git(repository, 'checkout', 'main');
  commit("say('hello', 2)", 'Greet twice');
  git(repository, 'merge', 'japanese');
  commit("say('こんにちは', 2)", "Merge branch 'japanese'");
  expect(mergerace(['import', repository, '--out', join(folder, PACK)]).status).toBe(0);
}

inChromium('an imported puzzle', (open) => {
  it('folds a long file, is compared with what was committed, and can be exported', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'mergerace-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    importPack(folder);
    const server = await serve(['--pack', PACK], { cwd: folder });
    onTestFinished(() => server.stop());
    const { code } = await post(server.url, 'rooms', { settings: { pack: PACK, seconds: 0 }, start: true });
    const tab = await open(`${server.url}/r/${code}`);
    const { page } = tab;
    const local = page.locator('[data-viewport="local"]');

    await tab.sees('though other answers may be right too');
    expect(await tab.textOf('.panel.remote .note')).toContain('CRLF · no last newline');
    await tab.autoMerge();
    await expect
      .poll(() => shareOfColour(page, '[data-viewport="local"]', '--code-keyword'))
      .toBeGreaterThan(0);
    expect(await local.textContent()).not.toContain('step_500()');
    expect(await tab.seriousFindings()).toEqual([]);
    await local.getByRole('button', { name: 'Show 1,989 lines' }).click();
    expect(await local.textContent()).toContain('step_500()');
    await stillness(page);
    // The chunk's bar is still in view, 2,000 lines down.
    expect(await local.evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(30_000);
    expect(await shareOfColour(page, '[data-viewport="remote"]', '--remote')).toBeGreaterThan(0);

    await tab.command('Markers', 'm');
    await tab.sees('<<<<<<< HEAD');
    expect(await tab.textOf('.markers')).not.toMatch(/[\r␍]|step_1500/);
    await tab.command('Markers', 'm');

    await tab.resolve({ text: "\treturn say('こんにちは', 3)" });
    await tab.reaches({ stage: 'fix' });
    expect(await tab.textOf('.feedback')).toContain('differs from what was committed');
    await tab.resolve({ text: "\treturn say( 'こんにちは',2 )  " });
    await tab.reaches({ stage: 'landed' });
    expect(await tab.textOf('.notice')).toContain('matches what was committed');
    expect(await page.locator('.difference mark').allTextContents()).toEqual(['3', '2']);
    expect(await tab.textOf('.race')).not.toMatch(/checks pass|passes|FAIL/);
    expect(await tab.seriousFindings()).toEqual([]);

    await tab.goOn(0);
    await tab.sees('What was committed');
    expect(await tab.textOf('.difference ins')).toContain("return say('こんにちは', 2)");
    expect(await tab.seriousFindings()).toEqual([]);
    const [, id, target] = (await tab.textOf('.export code')).match(
      /^mergerace export (\S+) (\S+) --pack 'Zoë'\\''s pack'$/,
    );
    expect(mergerace(['export', id, target, '--pack', PACK], { cwd: folder }).status).toBe(0);
  });
});
