import { chromiumPath, NO_CHROMIUM } from './chromium.ts';
import { firefoxPath, NO_FIREFOX } from './firefox.ts';

export default function requireBrowsers() {
  for (const reason of [!chromiumPath && NO_CHROMIUM, !firefoxPath && NO_FIREFOX].filter(Boolean)) {
    if (process.env.CI) throw new Error(reason);
    console.warn(`Skipping a browser's tests. ${reason}.`);
  }
}
