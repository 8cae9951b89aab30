import type { RuntimeName } from '@mergerace/shared/languages/language';
import { checkedAs } from '@mergerace/shared/languages/languages';
import type { Job, RunChecks } from '@mergerace/shared/puzzle/judge';
import { PATHS } from '../../paths.ts';
import { loadImage } from './python/load.ts';
import type { Runtime } from './runtime.ts';
import { Thread } from './thread.ts';

export const RUNTIMES: Record<RuntimeName, () => Runtime> = {
  javascript: () => new Thread(PATHS.javascriptWorker),
  python: () => new Thread(PATHS.pythonWorker, loadImage),
};

/** A file that no runtime loads is checked by JavaScript that reads its text. */
export function runtimeOf({ path, format }: Pick<Job, 'path' | 'format'>): RuntimeName {
  return checkedAs(path, format).runtime ?? 'javascript';
}

/** For a command, which runs one job at a time. The runtimes that `use` has needed are closed after it. */
export async function withRuntimes<T>(use: (runChecks: RunChecks) => Promise<T>): Promise<T> {
  const used: Partial<Record<RuntimeName, Runtime>> = {};
  try {
    return await use((job) => {
      const name = runtimeOf(job);
      used[name] ??= RUNTIMES[name]();
      return used[name].run(job);
    });
  } finally {
    await Promise.all(Object.values(used).map((runtime) => runtime.close()));
  }
}
