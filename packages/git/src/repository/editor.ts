import { InputError } from '@mergerace/shared/input-error';
import { execa } from 'execa';
import { git } from './run.ts';

/** Editors that take `+LINE` before the file. Another might make a file of that name. */
const TAKES_LINE =
  /^(?:\S*\/)?(?:vi|[gmn]?vim|nano|pico|emacs(?:client)?|micro|kak|joe|mcedit|gedit|editor)(?:\s|$)/;

/** Opens a file in the editor that git would use, and waits for it to close. */
export async function openEditor(root: string, path: string, line: number): Promise<void> {
  const editor = (await git(root, ['var', 'GIT_EDITOR'])).text.trim();
  const place = TAKES_LINE.test(editor) ? [`+${line}`] : [];
  // As in git, a shell reads the editor's name, and never the file's.
  const { failed, shortMessage } = await execa(
    'sh',
    ['-c', `${editor} "$@"`, editor, ...place, `./${path}`],
    {
      cwd: root,
      stdio: 'inherit',
      reject: false,
    },
  );
  if (failed) throw new InputError(`The editor failed: ${shortMessage}`);
}
