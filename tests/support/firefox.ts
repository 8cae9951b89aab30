import { findProgram } from './find-program.ts';

export const NO_FIREFOX = 'Firefox was not found: put it on PATH, or set MERGERACE_FIREFOX to its path';

export const firefoxPath =
  process.env.MERGERACE_FIREFOX || findProgram(['firefox-esr', 'firefox', 'firefox.exe']);

/** Puppeteer drives an installed Firefox by WebDriver BiDi. Playwright needs a Firefox build of its own. */
export async function launchFirefox() {
  const { launch } = await import('puppeteer-core');
  return launch({
    browser: 'firefox',
    executablePath: firefoxPath,
    defaultViewport: { width: 1366, height: 768 },
    timeout: 90_000,
  });
}
