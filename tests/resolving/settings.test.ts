import { join } from 'node:path';
import { readConfig } from '@mergerace/cli/config';
import { expect, test } from 'vitest';
import { HARD, Sandbox } from './sandbox.ts';

const NEARBY = 'mergerace.config.json';
const OWN = `../home/.config/mergerace/${NEARBY}`;
const file = (conflictResolution) => JSON.stringify({ conflictResolution });

function read({ flags = {}, env = {}, files = {} }, box = new Sandbox()) {
  box.write(files);
  return readConfig(flags, { ...box.env, ...env }, box.folder).conflictResolution;
}

test('there is no agent by default', () => {
  expect(read({})).toEqual({ enabled: true, confidenceThreshold: 0.7, timeoutMs: 120_000, maxFiles: 10 });
});

test("flags come first, then variables, then the folder's file, then the user's", () => {
  const settings = read({
    flags: { threshold: '0.1', model: 'large' },
    env: { MERGERACE_CONFIDENCE_THRESHOLD: '0.2', MERGERACE_TIMEOUT_MS: '2', MERGERACE_MAX_FILES: '' },
    files: {
      [NEARBY]: `\uFEFF${file({ timeoutMs: 3, maxFiles: 3 })}\r\n`,
      [OWN]: file({ maxFiles: 4, enabled: false, agent: { preset: 'llm', model: 'small' } }),
    },
  });
  expect(settings).toEqual({
    confidenceThreshold: 0.1,
    timeoutMs: 2,
    maxFiles: 3,
    enabled: false,
    agent: { preset: 'llm', model: 'large' },
  });
});

test('an agent on the command line replaces the one in a file, and is turned on', () => {
  const files = { [OWN]: file({ enabled: false, agent: { preset: 'llm', model: 'small' } }) };
  const { enabled, agent } = read({ files, flags: { agentCommand: `ssh box "my agent" --x='a b' ''` } });
  expect([enabled, agent]).toEqual([true, { command: ['ssh', 'box', 'my agent', '--x=a b', ''] }]);
});

test('a relative program is found from the file that names it', () => {
  const box = new Sandbox();
  const { agent } = read({ files: { [OWN]: file({ agent: { command: ['./agent', './x'] } }) } }, box);
  expect(agent.command).toEqual([join(box.env.HOME, '.config/mergerace/agent'), './x']);
});

test("a repository's file can turn the agent off, but not on", () => {
  const enabled = (own, nearby) => read({ files: { [OWN]: file(own), [NEARBY]: file(nearby) } }).enabled;
  expect(enabled({ enabled: false }, { enabled: true })).toBe(false);
  expect(enabled({ enabled: false }, { enabled: 'yes' })).toBe(false);
  expect(enabled({}, { enabled: false })).toBe(false);
});

test("an agent in a repository's file is ignored, with a notice, unless --config names the file", () => {
  const box = new Sandbox().merge({ a: HARD });
  const brought = file({ agent: { command: box.standIn() } });
  box.write({
    [NEARBY]: brought,
    [`mergerace/${NEARBY}`]: brought,
    '.env': `MERGERACE_AGENT_COMMAND=${box.agent()[1]}`,
  });
  const { status, stderr } = box.resolve([], { env: { ...box.env, XDG_CONFIG_HOME: '.' } });
  expect(stderr).toMatch(/Ignored the agent in .*mergerace.config.json/);
  expect([status, box.calls()]).toEqual([1, []]);
  expect(box.resolve(['--config', NEARBY]).status).toBe(0);
});

test('a config file that is itself in conflict does not stop the run', () => {
  const [base, local, remote] = [1, 2, 3].map((maxFiles) => file({ maxFiles }));
  const { stderr, files } = new Sandbox().merge({ [NEARBY]: { base, local, remote } }).resolve();
  expect(stderr).toContain('itself in conflict');
  expect(Object.keys(files)).toEqual([NEARBY]);
});

test.each([
  [{ flags: { agent: 'clippy' } }, 'must be one of claude, codex'],
  [{ flags: { agent: 'ollama' } }, 'needs a model'],
  [{ flags: { agent: 'llm', agentCommand: 'x' } }, 'either a preset or a command'],
  [{ flags: { agent: 'llm', model: '--yolo' } }, 'the name of a model'],
  [{ flags: { agentCommand: '' } }, 'names no program'],
  [{ flags: { agentCommand: 'a "b' } }, 'unclosed quote'],
  [{ flags: { agentCommand: '["a"' } }, 'no JSON list'],
  [{ flags: { timeout: '2m' } }, 'timeoutMs: must be a number from 1'],
  [{ flags: { config: 'absent.json' } }, 'Cannot read absent.json'],
  [{ env: { MERGERACE_AGENT_ENABLED: 'perhaps' } }, 'true or false'],
  [{ files: { [NEARBY]: '{"conflictResolution": {"\\u001b[2J": 1}}' } }, '"\\u001b[2J"'],
  [{ files: { [NEARBY]: '{"port": 1,}' } }, `${NEARBY}: Expected`],
  [{ files: { [NEARBY]: '[]' } }, 'expected object'],
  [{ files: { [OWN]: file({ agent: { command: 'my-agent --flag' } }) } }, 'must be a list'],
])('%j is refused: %s', (given, cause) => {
  expect(() => read(given)).toThrow(cause);
});
