import { chromiumPath, NO_CHROMIUM } from './chromium.ts';

export default function requireChromium() {
  if (chromiumPath) return;
  if (process.env.CI) throw new Error(NO_CHROMIUM);
  console.warn(`Skipping the browser tests. ${NO_CHROMIUM}.`);
}
