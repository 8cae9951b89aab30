import type { JSX } from 'preact';

/** The game in three lines. */
export function Steps(): JSX.Element {
  return (
    <ol class="steps">
      <li>
        <b>Auto-merge</b>
        <kbd>A</kbd> fills RESULT with all that git can merge by itself.
      </li>
      <li>
        <b>Read both commit messages</b>, and keep what both sides meant: <span class="local">local</span>
        <kbd>L</kbd>, <span class="remote">remote</span>
        <kbd>R</kbd> or both<kbd>B</kbd>.
      </li>
      <li>
        <b>Right the first time scores.</b> A guess loses points, and comes back to be fixed.
      </li>
    </ol>
  );
}
