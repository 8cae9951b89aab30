import { execFileSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { exportCommand } from './export-command.ts';

it('names a folder after the puzzle', () => {
  expect(exportCommand({ id: 'two-comments' })).toBe('mergerace export two-comments two-comments');
});

it.skipIf(process.platform === 'win32')('reaches the program word for word through a shell', () => {
  const pack = `-Zoë's "pack" $HOME; *`;
  const script = `mergerace() { printf '%s\\n' "$@"; }; ${exportCommand({ id: 'a b', pack })}`;
  const words = execFileSync('sh', ['-c', script], { encoding: 'utf8' }).trim().split('\n');
  expect(words).toEqual(['export', 'a b', 'a-b', '--pack', `./${pack}`]);
});
