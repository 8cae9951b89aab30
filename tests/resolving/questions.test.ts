import { chmodSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { HARD, MIXED, mapVersions, Sandbox } from './sandbox.ts';

const DOWN = '\x1b[B';
const KEYS = { accept: 0, local: 1, remote: 2, both: 3, reversed: 4, skip: 5 };

function inTerminal(box, args) {
  const terminal = box.inTerminal(args);
  const choose = (path, choice) =>
    terminal.press(`${DOWN.repeat(KEYS[choice])}\r`, new RegExp(`${path}, chunk.*Skip`, 's'));
  return { ...terminal, choose };
}

// The flags of `script` are those of util-linux.
describe.runIf(process.platform === 'linux')('in a terminal', () => {
  test('the user sees each unsure chunk as a diff, and chooses', async () => {
    const names = Object.keys(KEYS).sort();
    const box = new Sandbox().merge(Object.fromEntries(names.map((name) => [name, MIXED])));
    const terminal = inTerminal(box, box.agent('--text', 'TEAL', '--confidence', '0.4'));
    for (const name of names) await terminal.choose(name, name);

    expect(await terminal.status).toBe(1);
    expect(terminal.screen()).toContain(
      'The suggestion, against the base @@\n- RED\n+ TEAL\n  LAST\nagent, 40% sure',
    );
    const chunks = {
      accept: 'TEAL',
      local: 'GREEN',
      remote: 'BLUE',
      both: 'GREEN\nBLUE',
      reversed: 'BLUE\nGREEN',
    };
    for (const [name, chunk] of Object.entries(chunks))
      expect(box.git('show', `:${name}`)).toBe(MIXED.merged.replace('GREEN\nBLUE', chunk));
    expect(box.unmerged()).toEqual(['skip']);
    expect(box.read('skip')).toMatch(/^first\nsecond\na = 2\n[^<]*<{7} HEAD\nGREEN\n/);
  });

  test("git's editor opens at what remains, and a finished file is staged", async () => {
    const box = new Sandbox().merge({ 'a $(b)': MIXED, unfinished: MIXED });
    box.write({ '../vim': '#!/bin/sh\n[ "$2" = ./unfinished ] || sed -i "$(($1)),/^>>>/cMINE" "$2"\n' });
    chmodSync(box.path('../vim'), 0o755);
    box.env.GIT_EDITOR = box.path('../vim');
    const terminal = inTerminal(box);
    for (const name of ['b\\)', 'unfinished'])
      await terminal.press(`${DOWN.repeat(6)}\r`, new RegExp(`${name}, chunk.*editor`, 's'));
    expect([await terminal.status, box.unmerged()]).toEqual([1, ['unfinished']]);
    expect(box.git('show', ':a $(b)')).toBe(MIXED.merged.replace('GREEN\nBLUE', 'MINE'));
    expect(terminal.screen()).toContain('still has a conflict marker, in line 11');
  });

  test('Ctrl+C keeps the choices so far, and the text of a file cannot steer the terminal', async () => {
    const hostile = mapVersions(HARD, (text) => text.replace('second', '\x1b]0;title\x07\u202e'));
    const box = new Sandbox().merge({ a: hostile, b: HARD, c: HARD });
    const terminal = inTerminal(box);
    await terminal.choose('a', 'remote');
    await terminal.press('\x03', /b, chunk.*Skip/s);
    expect([await terminal.status, box.read('a'), box.unmerged()]).toEqual([130, hostile.remote, ['b', 'c']]);
    expect(terminal.output()).toContain('\\u001b]0;title\\u0007\\u202e');
  });

  test('a choice that breaks the syntax is questioned', async () => {
    const code = mapVersions(HARD, (text) => text.replace(/red|green|blue/, 'const colour = $&;'));
    const box = new Sandbox().merge({ 'a.js': code });
    const terminal = inTerminal(box, ['--threshold', '1']);
    await terminal.choose('a.js', 'both');
    await terminal.press('\r', /`colour` twice.*Choose again.*Skip/s);
    await terminal.choose('a.js', 'remote');
    expect([await terminal.status, box.read('a.js')]).toEqual([0, code.remote]);
  });
});
