import { CLASS_LOG, RACE_LOG } from '@mergerace/shared/log/log';

/** A room's decoded events, without the one that made it, and the state that they add up to. */
export async function readLog(store, code) {
  const events = [];
  const reducer = (await store.kindOf(code)) === 'class' ? CLASS_LOG : RACE_LOG;
  const { state } = await store.read(code, reducer, (event) => events.push(event));
  return { state, events };
}

/** A reducer for testing the store alone: its state is the words of its events. */
export const WORDS = {
  start: () => [],
  events: () => ({ parse: (event) => event }),
  apply: (words, { word }) => [...words, word],
};
