import { puzzleAccepting } from '@mergerace/shared/puzzle/puzzle.fixture';
import { puzzleView } from '@mergerace/shared/puzzle/view';
import { expect, it, vi } from 'vitest';
import { Advisor } from './advisor.ts';

const puzzle = (id) => puzzleView(puzzleAccepting([['local'], ['local']], { id }));
const reply = ['one', 'two'].map((line) => ({
  lines: [line],
  confidence: 1,
  strategy: 'agent',
  reason: 'Because.',
}));
const calm = new AbortController().signal;

/** With a threshold that no built-in strategy reaches on these chunks. */
function advisorWith(ask, options) {
  const agent = { ask: vi.fn(ask) };
  const advisor = new Advisor(
    { threshold: 1, agent, callsPerHour: 10, patienceMs: 60_000, ...options },
    { warn() {} },
  );
  return {
    advise: (id, index = 0, hurry = calm) => advisor.advise(puzzle(id), index, hurry),
    ask: agent.ask,
  };
}
const standsIn = { strategy: expect.stringMatching(/standing in for the agent$/), sure: false };

it('does not call the agent where a built-in strategy is sure', async () => {
  const { advise, ask } = advisorWith(async () => reply, { threshold: 0 });
  expect([(await advise('a')).sure, ask.mock.calls]).toEqual([true, []]);
});

it('asks once for a file, however many players ask about its chunks, and tells it only the puzzle', async () => {
  const { advise, ask } = advisorWith(async () => reply);
  const answers = await Promise.all([advise('a', 0), advise('a', 1), advise('a', 0)]);
  expect(answers.map(({ lines }) => lines[0])).toEqual(['one', 'two', 'one']);
  expect(ask.mock.calls.map(([question]) => Object.keys(question))).toEqual([
    ['path', 'regions', 'messages'],
  ]);
});

it("stands in past the operator's cap, and still has what was cached", async () => {
  const { advise, ask } = advisorWith(async () => reply, { callsPerHour: 2 });
  expect([await advise('a'), await advise('b'), await advise('c'), await advise('a')]).toMatchObject([
    { strategy: 'agent' },
    { strategy: 'agent' },
    standsIn,
    { strategy: 'agent' },
  ]);
  expect(ask).toHaveBeenCalledTimes(2);
});

it('stands in for an agent that fails', async () => {
  expect(await advisorWith(() => Promise.reject(new Error('no'))).advise('a')).toMatchObject(standsIn);
});

it('stands in for a slow agent, and keeps its late reply for the next to ask', async () => {
  const late = Promise.withResolvers();
  const { advise } = advisorWith(() => late.promise, { patienceMs: 1 });
  expect(await advise('a')).toMatchObject(standsIn);
  late.resolve(reply);
  await expect.poll(() => advise('a')).toMatchObject({ strategy: 'agent' });
});

it('stops waiting when the race is in a hurry', async () => {
  const hurry = new AbortController();
  const advice = advisorWith(() => new Promise(() => {})).advise('a', 0, hurry.signal);
  hurry.abort();
  expect(await advice).toMatchObject(standsIn);
});
