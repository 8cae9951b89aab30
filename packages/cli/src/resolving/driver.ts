import { installDriver, uninstallDriver } from '@mergerace/git/repository/driver';
import { printableLine } from '@mergerace/shared/printable';

export async function install(): Promise<void> {
  // By their whole paths, since an editor or a desktop client may run git with another PATH.
  const replaced = await installDriver('.', [process.execPath, process.argv[1] ?? '']);
  if (replaced) console.log(`This replaces the driver that was set up by hand: ${printableLine(replaced)}`);
  console.log(`Git now merges text files with Mergerace in this repository, unless their attributes say otherwise.
A merge in which every conflict gets resolved is committed at once. To look first: git merge --no-commit
Git passes no -X option, such as -X theirs, to a driver. To use one: git -c merge.default=text merge -X theirs
To undo this: mergerace driver uninstall`);
}

export async function uninstall(): Promise<void> {
  console.log(
    (await uninstallDriver('.')) ? 'The driver is removed.' : 'This repository has no Mergerace driver.',
  );
}
