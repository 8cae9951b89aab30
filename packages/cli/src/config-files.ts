import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';

export const CONFIG_FILE = 'mergerace.config.json';

/** The file in the user's own config folder. */
export function ownConfigFile(env: NodeJS.ProcessEnv): string {
  // A relative folder is ignored: it would point into the current repository, whose files are not trusted.
  const named = [env.XDG_CONFIG_HOME, env.APPDATA].find((folder) => folder && isAbsolute(folder));
  return join(named ?? join(env.HOME || homedir(), '.config'), 'mergerace', CONFIG_FILE);
}
