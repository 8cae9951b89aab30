import { gzipSync } from 'node:zlib';
import { stillness } from './canvas.ts';

export const MAX_SCRIPT_KB = 300;

/** The gzipped kilobytes of script that an empty tab loads from the home page to a drawn race. Closes the page. */
export async function scriptToReachARace({ page }, url) {
  const bodies = [];
  page.on('response', (response) => response.url().endsWith('.js') && bodies.push(response.body()));
  await page.goto(url);
  await page.getByRole('button', { name: 'Race the AI' }).click();
  await stillness(page);
  const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  await page.close();
  return Math.ceil(bytes / 1000);
}
