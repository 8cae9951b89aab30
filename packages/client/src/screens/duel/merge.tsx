import { mergeTexts } from '@mergerace/shared/duel/attempts';
import { tidied } from '@mergerace/shared/duel/duel';
import { markerLineOf } from '@mergerace/shared/duel/moves';
import type { MergeView } from '@mergerace/shared/duel/view';
import { type Lines, toText } from '@mergerace/shared/merge/lines';
import { withMarkers } from '@mergerace/shared/merge/markers';
import { assemble, chunksOf, type Region } from '@mergerace/shared/merge/merge';
import { applyPick, type Pick } from '@mergerace/shared/merge/resolution';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { rich, t } from '../../i18n/duel.ts';
import { t as race } from '../../i18n/race.ts';
import { ConfirmButton } from '../parts/confirm-button.tsx';
import { PICK_NAMES } from '../parts/words.ts';
import { Buttons, type Command, PICK_KEYS } from '../race/commands.tsx';
import { useKeys } from '../race/keys.ts';
import { Panels } from '../race/panels.tsx';
import { useSound } from '../race/sound.ts';
import { boardView } from './board-view.ts';
import { Deadline } from './deadline.tsx';
import { FileEditor, isTooLong } from './file-editor.tsx';
import { merged, PULL } from './git-words.ts';
import { type Play, useDraft } from './play.ts';
import { Tickets } from './tickets.tsx';
import { useInView } from './use-in-view.ts';

interface Draft {
  picks: (Pick | null)[];
  current: number;
  /** The whole file, while the editor is open. */
  text: string | null;
}

/** The merge of the two changes on the board, with the player's own as LOCAL. */
export function Merge({ merge, ...play }: Play & { merge: MergeView }): JSX.Element {
  const { view, sent, act } = play;
  const local = view.push?.text ?? '';
  const regions = useMemo(() => mergeTexts(view.base, local, merge.remote), [view.base, local, merge.remote]);
  const chunks = chunksOf(regions);
  const cleanText = chunks.length ? null : toText(assemble(regions, () => []));
  const [draft, setDraft] = useDraft<Draft>(play, {
    picks: chunks.map(() => null),
    current: 0,
    text: cleanText,
  });
  const { picks, current } = draft;
  const [showBase, setShowBase] = useState(false);

  const editing = draft.text !== null;
  const resolutions = chunks.map((chunk, index) => (picks[index] ? applyPick(chunk, picks[index]) : null));
  const labels = { local: 'HEAD', base: 'base', remote: view.players[1].branch };
  const picked = toText(
    assemble(regions, (chunk, index) => resolutions[index] ?? withMarkers([chunk], labels)),
  );
  const text = draft.text ?? picked;
  const markerLine = markerLineOf(text, local, merge.remote);
  const isJudged = tidied(text) === merge.judged;
  const board = useMemo(
    () => boardView(view, regions, resolutions, chunks.length ? current : null),
    [regions, picks.join(), current],
  );

  const commit: Command = {
    label: t('commit'),
    key: editing ? 'Ctrl+Enter' : 'Enter',
    look: 'primary',
    disabled: Boolean(sent) || markerLine > 0 || isJudged || isTooLong(text),
    run: () => act({ action: 'commit', text }),
  };
  const choose = (pick: Pick): void => {
    const next = picks.with(current, pick);
    setDraft({ ...draft, picks: next, current: next.includes(null) ? next.indexOf(null) : current });
  };
  const closeEditor = (): void => setDraft({ ...draft, text: cleanText });
  const picking: Command[] = [
    ...PICK_KEYS.map(([pick, key]) => ({
      label: PICK_NAMES[pick],
      key,
      look: pick,
      run: () => choose(pick),
    })),
    { label: race('edit'), key: 'E', look: 'apart', run: () => setDraft({ ...draft, text }) },
  ];
  const nextChunk: Command = {
    label: t('next-chunk'),
    key: 'N',
    look: 'quiet',
    run: () => setDraft({ ...draft, current: (current + 1) % chunks.length }),
  };
  const toggles: Command[] = [
    ...(chunks.length > 1 ? [nextChunk] : []),
    {
      label: race('show-base'),
      key: 'O',
      look: 'quiet',
      pressed: showBase,
      run: () => setShowBase(!showBase),
    },
  ];
  const commands = [...(editing ? [] : picking), commit];
  useKeys((key, repeat) => {
    const command = [...commands, ...toggles].find((candidate) => candidate.key === key);
    if (command && !command.disabled && !repeat) command.run();
    return command !== undefined;
  });
  const feedback = useInView<HTMLElement>(merge.verdict && merge.commits);
  useSound(merge.verdict ? 'wrong' : 'go', merge.commits);

  const editor = editing && (
    <div class="cover editor">
      <FileEditor
        path={view.path}
        text={text}
        label={t('merge-editor')}
        cursor={toText(linesAbove(regions, resolutions, current)).length}
        onChange={(typed) => setDraft({ ...draft, text: typed })}
        onSubmit={() => commit.disabled || commit.run()}
        onCancel={() => text === picked && closeEditor()}
      />
    </div>
  );
  const notice = (): ComponentChildren => {
    const remaining = picks.filter((pick) => !pick).length;
    if (editing && markerLine) return rich('marker-left', { line: markerLine });
    if (!editing && remaining) return rich('remaining', { count: remaining });
    if (merge.verdict) return rich(merge.commits ? 'commit-failed' : 'clean-but-broken', { isJudged });
    return rich('commit-now', { cost: view.rules.failedCommit });
  };
  return (
    <>
      <div class="pr-line">
        <p translate={false}>
          <code class="muted roomy">$ {PULL}</code>
          <code>{merged(view.path, chunks.length > 0)}</code>
        </p>
        <Buttons commands={toggles} />
      </div>
      <Panels view={board} rejected={false} showBase={showBase} showMarkers={false} editor={editor} />
      <section
        ref={feedback}
        class={`card feedback ${merge.verdict ? 'fixing' : 'conflict'}`}
        aria-live="polite"
      >
        <p class="notice">{notice()}</p>
        <Tickets view={view} merge={merge} />
      </section>
      <div class="actions">
        <Deadline {...play} />
        <Buttons commands={commands} />
        {editing && chunks.length > 0 && text === picked && (
          <button type="button" onClick={closeEditor}>
            {t('back-to-picks')}
          </button>
        )}
        {editing && chunks.length > 0 && text !== picked && (
          <ConfirmButton
            action={t('back-to-picks')}
            warning={t('back-to-picks-warning')}
            onConfirm={closeEditor}
          />
        )}
        <ConfirmButton
          action={t('give-up')}
          disabled={Boolean(sent)}
          warning={t('give-up-warning')}
          onConfirm={() => act({ action: 'give-up' })}
        />
      </div>
    </>
  );
}

/** The result down to a chunk, or down to an earlier one that is still unresolved. */
function linesAbove(regions: Region[], resolutions: (Lines | null)[], chunk: number): Lines {
  const unresolved = resolutions.indexOf(null);
  const first = chunksOf(regions)[unresolved < 0 ? chunk : unresolved];
  return assemble(
    regions.slice(0, first ? regions.indexOf(first) : 0),
    (_, index) => resolutions[index] ?? [],
  );
}
