// Plays an agent. Run it as `node stand-in-agent.ts [options] [-- what a preset passes]`.
//
//   --do WHAT         both (default), local, remote, or one of the other keys of ACTS below
//   --confidence N    0.9 by default
//   --text TEXT       the resolution of every chunk, in place of a pick
//   --say TEXT        the model's whole reply
//   --version TEXT    what it prints if a preset asks for its version
//   --wait-for FILE   answer only once this file exists
//   --format NAME     wrap the reply as this preset's program does
//   --log FILE        append a JSON line: pid, childPid, args, cwd, files, env, policy, prompt
import { spawn } from 'node:child_process';
import { appendFileSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { parseArgs } from 'node:util';

const names = 'do confidence text say version wait-for format log'.split(' ');
const { values: options, positionals: args } = parseArgs({
  options: Object.fromEntries(names.map((name) => [name, { type: 'string' }])),
  allowPositionals: true,
});
if (args.includes('--version')) {
  console.log(options.version ?? '1.18.0');
  process.exit();
}
const prompt = await text(process.stdin);
const seen = options.format === 'gemini' ? prompt.replaceAll('\\@', '@') : prompt;

const sections = [...seen.matchAll(/^([^\n]+):\n(`{3,})\n(.*?)^\2\n/gms)].map(([, title, , body]) => ({
  title,
  body,
}));
const bodies = (pattern) => sections.filter(({ title }) => pattern.test(title)).map(({ body }) => body);
const [locals, remotes] = [bodies(/^Chunk \d+, local$/), bodies(/^Chunk \d+, remote$/)];

const answer = (resolve) =>
  JSON.stringify({
    resolutions: locals.map((local, index) => options.text ?? resolve(local, remotes[index])),
    confidence: Number(options.confidence ?? 0.9),
    reasoning: 'The stand-in says so.',
  });
const both = () => answer((local, remote) => local + remote);

const ACTS = {
  both,
  local: () => answer((local) => local),
  remote: () => answer((_, remote) => remote),
  chatty: () => `Here you are {as asked}:\r\n\r\n\`\`\`json\r\n${both()}\r\n\`\`\`\r\nGood luck!`,
  'whole-file': () =>
    `The file:\n\`\`\`\n${bodies(/^Context$|^Chunk \d+, (local|remote)$/).join('')}\`\`\`\n`,
  markers: () => answer((local, remote) => `<<<<<<< HEAD\n${local}=======\n${remote}>>>>>>> topic\n`),
  broken: () => answer((local) => `${local}) ] }{ "\n`),
  refuse: () => "I'm sorry, but I can't help with that.",
  echo: () => prompt,
  silent: () => '',
  flood: () => 'x'.repeat(5e6),
  /** Answers well, and exits with 3. */
  fail: both,
  /** Answers well, and leaves a child behind that holds its output open. */
  litter: both,
  /** Reports an error in the preset's format. */
  error: () => 'The quota is used up.',
  /** Never answers, and starts a child that hangs too. */
  hang: () => new Promise(() => setInterval(() => {}, 1000)),
};

const lines = (...events) => events.map((event) => `${JSON.stringify(event)}\n`).join('');
const FORMATS = {
  claude: (result, failed) => lines({ type: 'result', is_error: failed, result }),
  'claude-events': (result, failed) =>
    lines([{ type: 'system' }, { type: 'result', is_error: failed, result }]),
  gemini: (message, failed) =>
    JSON.stringify(failed ? { error: { message } } : { response: message }, null, 2),
  opencode: (message, failed) =>
    lines(
      { type: 'step_start', part: {} },
      failed ? { type: 'error', error: { data: { message } } } : { type: 'text', part: { text: message } },
      { type: 'step_finish', part: {} },
    ),
  ollama: (message) => `${message}\n\n`,
};

const act = options.do ?? 'both';

let child = null;
if (act === 'hang' || act === 'litter') {
  // Both ignore a polite request to stop, and the child ends by itself if a test fails to end it.
  process.on('SIGTERM', () => {});
  const stubborn = "process.on('SIGTERM', () => {}); setTimeout(() => {}, 300_000)";
  child = spawn(process.execPath, ['-e', stubborn], { stdio: 'inherit' });
  child.unref();
  setTimeout(300_000, undefined, { ref: false }).then(() => process.exit(1));
}
if (options.log) {
  const policy = args.includes('--policy')
    ? readFileSync(args[args.indexOf('--policy') + 1], 'utf8')
    : undefined;
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) =>
      /^(GIT_|OPENCODE_|CLAUDE_CODE_(SAFE|DISABLE)|PWD)/.test(name),
    ),
  );
  const call = { pid: process.pid, childPid: child?.pid, args, cwd: process.cwd(), files: readdirSync('.') };
  appendFileSync(options.log, lines({ ...call, env, policy, prompt }));
}
while (options['wait-for'] && !existsSync(options['wait-for'])) await setTimeout(20);

const reply = options.say ?? (await ACTS[act]());
if (options.format === 'codex') console.error('thinking\ntokens used: 12');
process.stdout.write(FORMATS[options.format]?.(reply, act === 'error') ?? reply);
if (act === 'fail') {
  console.error('\x1b[31mThe model is overloaded.\x1b[0m');
  process.exitCode = 3;
}
