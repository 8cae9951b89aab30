import { VERSIONS } from '@mergerace/shared/merge/merge';
import type { Blob } from '@mergerace/shared/merge/tree';
import type { MergedFile } from '@mergerace/shared/puzzle/puzzle';
import { blobWith, entryOf, isDeleted } from '@mergerace/shared/puzzle/whole/files';
import { statusesOf } from '@mergerace/shared/puzzle/whole/status';
import { mergedLines } from '@mergerace/shared/puzzle/whole/trees';
import { fileView } from '@mergerace/shared/puzzle/whole/view';

export interface Stage {
  path: string;
  /** 0 for a merged file. Otherwise 1, 2 or 3, for base, local and remote. */
  stage: number;
  blob: Blob;
}

/** What git's index holds of a file when the merge stops. */
export function stagesOf(file: MergedFile): Stage[] {
  const view = fileView(file);
  const merged = (): Blob => blobWith(file, mergedLines(file));
  if (!view.kind) return isDeleted(file) ? [] : [{ path: file.path, stage: 0, blob: merged() }];
  return statusesOf(view).flatMap(({ path, stages }) =>
    stages.map((version) => ({
      path,
      stage: VERSIONS.indexOf(version) + 1,
      // Git puts the edits of both sides under both names.
      blob: view.kind === 'rename/rename' && version !== 'base' ? merged() : (entryOf(file, version) as Blob),
    })),
  );
}
