import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe'];

export const NO_CHROMIUM = 'Chromium was not found: put it on PATH, or set MERGERACE_CHROMIUM to its path';

export const chromiumPath =
  process.env.MERGERACE_CHROMIUM ||
  NAMES.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name))).find(
    existsSync,
  );

export function launchChromium(args = [], options = {}) {
  if (!chromiumPath) throw new Error(NO_CHROMIUM);
  return chromium.launch({
    executablePath: chromiumPath,
    args: ['--enable-unsafe-swiftshader', ...args],
    ...options,
  });
}
