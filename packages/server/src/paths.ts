import { join } from 'node:path';

// The server runs from its sources in development and in tests, and otherwise from dist/.
const isBundled = !import.meta.filename.endsWith('.ts');
const root = join(import.meta.dirname, isBundled ? '..' : '../../..');

export const PATHS = {
  puzzles: join(root, 'content/puzzles'),
  snippets: join(root, 'content/snippets'),
  lessons: join(root, 'content/lessons'),
  plans: join(root, 'content/plans'),
  starterPack: join(root, 'content/starter-pack'),
  client: join(root, 'dist/client'),
  gradingWorker: join(
    import.meta.dirname,
    isBundled ? 'grading-worker.js' : 'grading/runtimes/javascript/worker.ts',
  ),
};
