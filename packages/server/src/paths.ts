import { join } from 'node:path';

// The server runs from its sources in development and in tests, and otherwise from dist/.
const isBundled = !import.meta.filename.endsWith('.ts');
const root = join(import.meta.dirname, isBundled ? '..' : '../../..');

function workerOf(runtime: string): string {
  return join(
    import.meta.dirname,
    isBundled ? `${runtime}-worker.js` : `grading/runtimes/${runtime}/worker.ts`,
  );
}

export const PATHS = {
  puzzles: join(root, 'content/puzzles'),
  snippets: join(root, 'content/snippets'),
  lessons: join(root, 'content/lessons'),
  messages: join(root, 'content/messages'),
  plans: join(root, 'content/plans'),
  starterPack: join(root, 'content/starter-pack'),
  starterPuzzles: join(root, 'content/starter-puzzles'),
  client: join(root, 'dist/client'),
  /** CPython and its image, which only the build makes. */
  python: join(root, 'dist/python'),
  javascriptWorker: workerOf('javascript'),
  pythonWorker: workerOf('python'),
  authoringWorker: join(import.meta.dirname, isBundled ? 'authoring-worker.js' : 'authoring/worker.ts'),
};
