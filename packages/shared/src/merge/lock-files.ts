export interface LockFile {
  /** The path of the file that it is generated from. */
  manifest: string;
  /** Generates it again, when run in its folder. */
  command: string;
}

const BY_NAME = new Map<string, [manifest: string, command: string]>([
  ['package-lock.json', ['package.json', 'npm install --package-lock-only']],
  ['npm-shrinkwrap.json', ['package.json', 'npm install --package-lock-only']],
  ['pnpm-lock.yaml', ['package.json', 'pnpm install --lockfile-only']],
  ['yarn.lock', ['package.json', 'yarn install']],
  ['bun.lock', ['package.json', 'bun install --lockfile-only']],
  ['poetry.lock', ['pyproject.toml', 'poetry lock']],
  ['uv.lock', ['pyproject.toml', 'uv lock']],
  ['pdm.lock', ['pyproject.toml', 'pdm lock --update-reuse']],
  ['Pipfile.lock', ['Pipfile', 'pipenv lock']],
  ['Cargo.lock', ['Cargo.toml', 'cargo update --workspace']],
  ['Gemfile.lock', ['Gemfile', 'bundle lock']],
  ['composer.lock', ['composer.json', 'composer update --minimal-changes --no-install']],
  ['go.sum', ['go.mod', 'go mod tidy']],
]);

/** How the lock file at `path` is generated, if it is one. */
export function lockFileOf(path: string): LockFile | undefined {
  const folder = path.slice(0, path.lastIndexOf('/') + 1);
  const known = BY_NAME.get(path.slice(folder.length));
  return known && { manifest: folder + known[0], command: known[1] };
}
