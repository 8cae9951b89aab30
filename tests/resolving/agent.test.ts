import { chmodSync, existsSync, readdirSync } from 'node:fs';
import { Agent, MAX_CALLS_AT_ONCE } from '@mergerace/git/agent/agent';
import { ConflictResolution } from '@mergerace/git/agent/settings';
import { Pipeline } from '@mergerace/git/resolve/pipeline';
import { DEFAULT_THRESHOLD } from '@mergerace/shared/resolver/confidence';
import { suggestFile } from '@mergerace/shared/resolver/file';
import { describe, expect, test } from 'vitest';
import { EASY, HARD, isRunning, MIXED, mapVersions, quoted, Sandbox } from './sandbox.ts';

const CODE = mapVersions(HARD, (text) => text.replaceAll('\n', '();\n'));
const settingsFor = (command, more) => ConflictResolution.parse({ agent: { command }, ...more });
const expectEnded = (calls) =>
  expect.poll(() => calls.flatMap(({ pid, childPid }) => [pid, childPid]).filter(isRunning)).toEqual([]);

describe('in a repository', () => {
  test.each([
    ['markers', ['--do', 'markers'], 'left conflict markers'],
    ['a failed exit', ['--do', 'fail'], 'exit status 3: The model is overloaded.'],
    ['a refusal', ['--do', 'refuse'], "refused: I'm sorry"],
    ['code that does not parse', ['--do', 'broken'], 'no longer parses'],
    ['an echo of the prompt', ['--do', 'echo'], 'neither the JSON'],
    ['silence', ['--do', 'silent'], 'is empty'],
    ['a flood', ['--do', 'flood'], 'more than the limit'],
    ['an event log', ['--format', 'opencode'], 'neither the JSON'],
  ])('a reply with %s is rejected, and the file stays', (_, args, cause) => {
    const box = new Sandbox().merge({ 'a.js': CODE });
    const before = box.read('a.js');
    const { status, files, stderr } = box.resolve(box.agent(...args));
    expect(files['a.js']).toMatchObject({
      status: 'needs-choice',
      agentFailure: expect.stringContaining(cause),
    });
    expect(stderr).toContain(cause);
    expect([status, box.read('a.js'), box.unmerged()]).toEqual([1, before, ['a.js']]);
  });

  test('a whole file is understood and counts as unsure, as a low confidence does', () => {
    const box = new Sandbox().merge({ 'a.js': CODE });
    const unsure = { status: 'needs-choice', strategy: 'agent', content: CODE.merged };
    expect(box.resolve(box.agent('--do', 'whole-file')).files['a.js']).toMatchObject(unsure);
    expect(box.resolve(box.agent('--confidence', `${DEFAULT_THRESHOLD - 0.01}`)).files['a.js']).toMatchObject(
      unsure,
    );
    expect(box.resolve(box.agent('--do', 'chatty', '--confidence', `${DEFAULT_THRESHOLD}`)).status).toBe(0);
    expect(box.read('a.js')).toBe(CODE.merged);
  });

  test('a command that is missing or cannot run is named', () => {
    const box = new Sandbox().merge({ a: HARD });
    const failure = (command) => box.resolve(['--agent-command', command]).files.a.agentFailure;
    expect(failure('./no-such-agent --flag')).toMatch(/no-such-agent" was not found/);
    expect(failure('./a')).toMatch(/work.a" could not be started: EACCES/);
  });

  test('--no-agent and --max-files limit the agent, and not the fast paths', () => {
    const box = new Sandbox().merge({ a: HARD, b: HARD, c: HARD, d: EASY });
    expect(box.resolve([...box.agent(), '--no-agent', '--dry-run']).files.d.status).toBe('resolved');
    expect(box.calls()).toEqual([]);
    const { files } = box.resolve([...box.agent(), '--max-files', '2']);
    expect(files.c.agentFailure).toContain('maxFiles is 2');
    expect([box.calls().length, box.unmerged()]).toEqual([2, ['c']]);
  });

  test('a file that usually holds secrets goes to the agent only if the user says so', () => {
    const box = new Sandbox().merge({ '.env': HARD, 'api/.env': EASY });
    box.write({ 'mergerace.config.json': '{"conflictResolution": {"sendSecrets": true}}' });
    const { files, stderr } = box.resolve([...box.agent(), '.env', 'api']);
    expect(files['.env'].agentFailure).toContain('--send-secrets');
    expect(stderr).toContain('Ignored sendSecrets');
    expect([box.calls(), box.unmerged()]).toEqual([[], ['.env']]);
    expect([box.resolve([...box.agent(), '--send-secrets']).status, box.read('.env')]).toEqual([
      0,
      HARD.merged,
    ]);
  });

  test.each(['SIGINT', 'SIGTERM', 'SIGHUP'])('%s ends the agent and its children', async (signal) => {
    const box = new Sandbox().merge({ a: HARD, b: HARD });
    const before = box.read('a');
    const run = box.start(['resolve', ...box.agent('--do', 'hang')]);
    await expect.poll(box.calls).toHaveLength(2);
    expect(box.calls().every(({ childPid }) => isRunning(childPid))).toBe(true);
    run.child.kill(signal);
    expect(await run.status).toBeGreaterThan(128);
    await expectEnded(box.calls());
    expect([box.read('a'), readdirSync(box.env.TMPDIR)]).toEqual([before, []]);
  });

  test('a timeout ends the agent and its children', async () => {
    const box = new Sandbox().merge({ a: HARD });
    // On a slow machine the time may run out before the stand-in has a child.
    for (let timeout = 1000; !box.calls().length; timeout *= 2) {
      const { files } = box.resolve([...box.agent('--do', 'hang'), '--timeout', String(timeout)]);
      expect(files.a.agentFailure).toBe(`The agent timed out after ${timeout} ms.`);
    }
    await expectEnded(box.calls());
  });
});

describe('a preset', () => {
  const MAIL = mapVersions(HARD, (text) => text.replace('green', '  @green/x'));

  /** The only program on the PATH is the stand-in. */
  function ask(preset, format, args = [], { env = {}, conflict = MAIL } = {}) {
    const box = new Sandbox();
    const program = box.path(`bin/${preset}`);
    const script = `#!/bin/sh\nexec ${quoted(box.standIn('--format', format, ...args))} -- "$@"\n`;
    box.write({ [`bin/${preset}`]: script, ...conflict });
    chmodSync(program, 0o755);
    const { stdout } = box.run(
      ['merge-file', 'local', 'base', 'remote', '--json', '--agent', preset, '--model', 'm1'],
      {
        env: { ...box.env, PATH: box.path('bin'), GIT_DIR: box.folder, ...env },
      },
    );
    return { ...JSON.parse(stdout), call: box.calls()[0], box };
  }

  test.each([
    [
      'claude',
      'claude',
      '-p --output-format json --no-session-persistence --strict-mcp-config --tools  --setting-sources=user --settings {"disableAllHooks":true} --model m1',
    ],
    ['claude', 'claude-events', '-p '],
    [
      'codex',
      'codex',
      'exec --sandbox read-only --skip-git-repo-check --ephemeral --color never --model m1 -',
    ],
    ['gemini', 'gemini', '--output-format json --skip-trust --policy '],
    ['opencode', 'opencode', 'run --format json --agent mergerace-no-tools --model m1'],
    ['ollama', 'ollama', 'run m1 --nowordwrap --hidethinking'],
    ['llm', 'llm', '-m m1 --no-stream --no-log'],
  ])('%s is called in an empty folder, and its format %s is read', (preset, format, args) => {
    const { call, box, ...result } = ask(preset, format);
    expect(result).toMatchObject({ resolved: true, strategy: 'agent', content: MAIL.merged });
    expect(call.args.join(' ')).toContain(args);
    expect(call.files).toEqual([]);
    expect(call.env.GIT_DIR).toBeUndefined();
    expect(existsSync(call.cwd)).toBe(false);
  });

  test('gemini is denied every tool, and finds no @path to expand', () => {
    const { policy, prompt } = ask('gemini', 'gemini').call;
    expect(policy).toMatch(/toolName = "\*"\ndecision = "deny"/);
    expect(prompt).not.toMatch(/(?<!\\)@/);
  });

  test('claude runs without plugins, and expands no @path', () => {
    expect(ask('claude', 'claude').call.env).toMatchObject({
      CLAUDE_CODE_SAFE_MODE: '1',
      CLAUDE_CODE_DISABLE_ATTACHMENTS: '1',
    });
  });

  test("opencode gets an agent whose own rule denies every tool, whatever the user's rules allow", () => {
    const own = { permission: { bash: 'allow' }, provider: { gateway: {} } };
    const { env } = ask('opencode', 'opencode', [], {
      env: { OPENCODE_CONFIG_CONTENT: JSON.stringify(own) },
    }).call;
    expect(env.OPENCODE_PERMISSION).toBe('{"*":"deny"}');
    expect(JSON.parse(env.OPENCODE_CONFIG_CONTENT)).toEqual({
      ...own,
      share: 'disabled',
      agent: { 'mergerace-no-tools': { mode: 'primary', permission: { '*': 'deny' } } },
    });
  });

  test.each(['opencode v2.1.4', '1.0.218', 'local'])(
    'opencode of version "%s" is sent nothing, and the reason is given',
    (version) => {
      const { call, agentFailure } = ask('opencode', 'opencode', ['--version', version]);
      expect(agentFailure).toMatch(new RegExp(`can turn tools off only.*${version}$`));
      expect(call).toBeUndefined();
    },
  );

  test('ollama gets a prompt that fits its context, or none', () => {
    const padding = Array.from({ length: 300 }, (_, line) => `${line} ${'context '.repeat(12)}\n`).join('');
    const conflict = mapVersions(HARD, (text) => padding + text);
    const cut = ask('ollama', 'ollama', [], { conflict });
    expect([cut.content, cut.call.prompt.length <= 8192]).toEqual([conflict.merged, true]);

    const large = { ...HARD, local: HARD.local.replace('green', padding) };
    const refused = ask('ollama', 'ollama', [], { conflict: large });
    expect(refused.agentFailure).toContain('context of 4096 tokens. Raise OLLAMA_CONTEXT_LENGTH');
    expect(refused.call).toBeUndefined();
    const env = { OLLAMA_CONTEXT_LENGTH: '32768' };
    expect(ask('ollama', 'ollama', [], { conflict: large, env }).strategy).toBe('agent');
  });

  test.each(['claude', 'gemini', 'opencode'])('%s may report an error and exit with 0', (preset) => {
    expect(ask(preset, preset, ['--do', 'error']).agentFailure).toBe(
      'The agent reported an error: The quota is used up.',
    );
  });

  test('output in another format is no answer', () => {
    expect(ask('claude', 'llm', ['--do', 'refuse']).agentFailure).toContain('not in the format');
  });
});

describe('the agent', () => {
  const question = { path: 'a', regions: suggestFile({ path: 'a', ...HARD }).regions };

  test('runs a few calls at once, and an abort ends those that run and those that wait', async () => {
    const box = new Sandbox();
    const agent = new Agent(settingsFor(box.standIn('--do', 'hang')));
    const [running, waiting] = [new AbortController(), new AbortController()];
    const calls = Array.from({ length: MAX_CALLS_AT_ONCE }, () => agent.ask(question, running.signal));
    const late = agent.ask(question, waiting.signal);
    await expect.poll(box.calls).toHaveLength(MAX_CALLS_AT_ONCE);
    waiting.abort(new Error('No longer needed'));
    await expect(late).rejects.toThrow('No longer needed');
    running.abort();
    expect((await Promise.allSettled(calls)).map(({ status }) => status)).not.toContain('fulfilled');
    await expectEnded(box.calls());
    expect(box.calls()).toHaveLength(MAX_CALLS_AT_ONCE);
  });

  test('is not sent a file of secrets by the game either', async () => {
    const box = new Sandbox();
    await expect(new Agent(settingsFor(box.standIn())).ask({ ...question, path: '.env' })).rejects.toThrow(
      'secrets',
    );
    expect(box.calls()).toEqual([]);
  });

  test('does not wait for a child that it left behind, and ends it', async () => {
    const box = new Sandbox();
    const [suggestion] = await new Agent(settingsFor(box.standIn('--do', 'litter'))).ask(question);
    expect(suggestion).toEqual({
      lines: ['green', 'blue'],
      confidence: 0.9,
      strategy: 'agent',
      reason: 'The stand-in says so.',
    });
    await expectEnded(box.calls());
  });

  test('is heard, though it starts a daemon that holds its output open', async () => {
    const box = new Sandbox();
    const daemon = `setInterval(() => fs.existsSync(${JSON.stringify(box.folder)}) || process.exit(), 50)`;
    const script = `child_process.spawn(process.execPath, ['-e', process.argv[1]], { detached: true, stdio: 'inherit' }).unref();
      console.log('{"resolutions": ["teal"]}')`;
    const [{ lines }] = await new Agent(settingsFor([process.execPath, '-e', script, daemon])).ask(question);
    expect(lines).toEqual(['teal']);
  });

  test('gets its arguments as they are, with no shell', async () => {
    const text = '$(echo no) `x`; * > out';
    const [{ lines }] = await new Agent(settingsFor(new Sandbox().standIn('--text', text))).ask(question);
    expect(lines).toEqual([text]);
  });

  test('may split a character between two writes, and need not read its input', async () => {
    const script = `const bytes = Buffer.from('{"resolutions": ["\u00e9"]}');
      process.stdout.write(bytes.subarray(0, 19), () => setTimeout(() => process.stdout.write(bytes.subarray(19)), 50));`;
    const { regions } = suggestFile({
      path: 'a',
      ...HARD,
      local: HARD.local.replace('green', 'x'.repeat(300_000)),
    });
    const [{ lines }] = await new Agent(settingsFor([process.execPath, '-e', script])).ask({
      path: 'a',
      regions,
    });
    expect(lines).toEqual(['\u00e9']);
  });
});

describe('the pipeline', () => {
  async function run(conflict, command) {
    const events = [];
    const report = ({ type, by, path, cause }) =>
      events.push([path, type, by, cause].filter(Boolean).join(' '));
    const pipeline = new Pipeline(settingsFor(command), { report });
    return { ...(await pipeline.resolve({ path: 'a', ...conflict })), events };
  }

  test('asks the agent only about the chunks that the fast paths are unsure of', async () => {
    const box = new Sandbox();
    expect((await run(EASY, box.standIn())).events).toEqual([
      'a resolving fast-path',
      'a resolved fast-path',
    ]);
    expect(box.calls()).toEqual([]);
    expect(await run(MIXED, box.standIn())).toMatchObject({
      content: MIXED.merged,
      strategy: expect.stringMatching(/.\+agent$/),
      events: ['a resolving fast-path', 'a resolving agent', 'a resolved agent'],
    });
    expect(box.calls()[0].prompt).toMatch(/Context:\n```\nfirst\nsecond\na = 2\n.*Chunk 1, base:\n```\nRED/s);
  });

  test('tells of a failure with its cause, and keeps the built-in guess', async () => {
    const { events, content } = await run(HARD, new Sandbox().standIn('--do', 'silent'));
    expect(events.slice(2)).toEqual([
      "a failed agent The agent's reply is empty.",
      'a needs-choice fast-path',
    ]);
    expect([HARD.local, HARD.remote]).toContain(content);
  });
});
