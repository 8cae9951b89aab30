/** Names that Windows or macOS takes for `.git`. macOS also ignores invisible characters, so remove those first. */
const GIT_FOLDER = /^(\.git|git~\d+)[. ]*$/i;

/** Whether a path stays inside a work tree and outside its `.git`, on every system. */
export function isSafePath(path: string): boolean {
  const isSafe = (name: string): boolean =>
    !/^[. ]*$|[\\:\p{Cc}]/u.test(name) && !GIT_FOLDER.test(name.replace(/\p{Cf}/gu, ''));
  return path === path.trim() && path.split('/').every(isSafe);
}
