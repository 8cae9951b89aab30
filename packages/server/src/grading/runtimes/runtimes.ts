import type { RuntimeName } from '@mergerace/shared/languages/language';
import type { RunChecks } from '@mergerace/shared/puzzle/judge';
import { PATHS } from '../../paths.ts';
import { loadImage } from './python/load.ts';
import type { Runtime } from './runtime.ts';
import { Thread } from './thread.ts';
import { runByRuntime } from './tree.ts';

export const RUNTIMES: Record<RuntimeName, () => Runtime> = {
  javascript: () => new Thread(PATHS.javascriptWorker),
  python: () => new Thread(PATHS.pythonWorker, loadImage),
};

/** For a command, which runs one job at a time. The runtimes that `use` has needed are closed after it. */
export async function withRuntimes<T>(use: (runChecks: RunChecks) => Promise<T>): Promise<T> {
  const used: Partial<Record<RuntimeName, Runtime>> = {};
  try {
    return await use((whole) =>
      runByRuntime(whole, (name, job) => {
        used[name] ??= RUNTIMES[name]();
        return used[name].run(job);
      }),
    );
  } finally {
    await Promise.all(Object.values(used).map((runtime) => runtime.close()));
  }
}
