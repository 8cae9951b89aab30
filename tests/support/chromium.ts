import { chromium } from 'playwright-core';
import { findProgram } from './find-program.ts';

/** The headless shell comes first. It builds no window round each tab, and so needs less than half the CPU. */
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome.exe',
];

export const NO_CHROMIUM = 'Chromium was not found: put it on PATH, or set MERGERACE_CHROMIUM to its path';

export const chromiumPath = process.env.MERGERACE_CHROMIUM || findProgram(NAMES);

export function launchChromium(args = [], options = {}) {
  if (!chromiumPath) throw new Error(NO_CHROMIUM);
  return chromium.launch({
    executablePath: chromiumPath,
    args: ['--enable-unsafe-swiftshader', ...args],
    ...options,
  });
}
