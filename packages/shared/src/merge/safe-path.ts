/** Names that Windows or macOS takes for `.git`. macOS also ignores invisible characters, so remove those first. */
const GIT_FOLDER = /^(\.git|git~\d+)[. ]*$/i;
/** Devices such as `aux.js`, short names, which may stand for another file, and what no name there can hold. */
const NOT_ON_WINDOWS = /^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[\d¹²³]) *(\.|$)|~\d|[<>"|?*]|[. ]$/i;
/** Git obeys the first two. A folder with a `HEAD` may be a repository, with settings that name programs. */
const STEERS_GIT = /^(\.gitattributes|\.gitmodules|head)$/i;

/** Whether a path stays inside a work tree and outside its `.git`, on every system. */
export function isSafePath(path: string): boolean {
  const isSafe = (name: string): boolean =>
    !/^[. ]*$|[\\:\p{Cc}]/u.test(name) && !GIT_FOLDER.test(name.replace(/\p{Cf}/gu, ''));
  return path === path.trim() && path.split('/').every(isSafe);
}

export function fitsWindows(path: string): boolean {
  return !path.split('/').some((name) => NOT_ON_WINDOWS.test(name));
}

/** Why a whole merge cannot hold a file at this path, if it cannot. */
export function faultOfPath(path: string): string | undefined {
  if (!isSafePath(path)) return 'must be a path inside the repository, with / between its parts';
  if (!fitsWindows(path)) return 'cannot be the name of a file on Windows';
  if (/[\p{Cf}\p{Cs}]/u.test(path)) return 'holds an invisible character';
  if (STEERS_GIT.test(path.slice(path.lastIndexOf('/') + 1))) return 'would change how git behaves';
  return path === '__proto__' ? 'is a reserved name' : undefined;
}
