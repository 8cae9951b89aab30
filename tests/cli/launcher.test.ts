import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { ROOT } from '../support/served.ts';
import { workingFolder } from './starter-pack.ts';

/** Runs a copy of the launcher with nothing on PATH, on a Node that gives this as its version. */
function launchOn(version, task) {
  const cwd = workingFolder();
  cpSync(join(ROOT, 'scripts'), join(cwd, 'scripts'), { recursive: true });
  writeFileSync(join(cwd, 'package.json'), '{ "type": "module" }');
  const pretend = `data:text/javascript,
    Object.defineProperty(process.versions, 'node', { value: '${version}' });
    Object.defineProperty(process, 'version', { value: 'v${version}' });`;
  const options = { cwd, env: { PATH: cwd }, encoding: 'utf8' };
  const result = spawnSync(process.execPath, ['--import', pretend, 'scripts/launch.js', task], options);
  return { ...result, files: readdirSync(cwd) };
}

it.each(['20.19.0', '22.17.1'])(
  'on Node %s without micromamba, says which Node to get and how',
  (version) => {
    const { status, stderr, files } = launchOn(version, 'start');
    expect(stderr).toContain(`needs Node 22.18 or newer, and this is v${version}`);
    expect(stderr).toMatch(/nodejs\.org.*micromamba/);
    expect([status, files]).toEqual([1, ['package.json', 'scripts']]);
  },
);

it.each(['22.18.0', '24.0.0'])('takes Node %s as it is, and goes on to the task', (version) => {
  expect(launchOn(version, 'no-such-task').stderr).toMatch(/^No such task/);
});
