title: Await the new calls too
tier: 4
concepts: [async, same-line]
path: src/notes.js

base: |
  export function create(store, id, text) {
    if (!text) return 'empty';
    store.write(id, text);
    return 'saved';
  }

  export function load(store, id) {
    if (!id) return null;
    const text = store.read(id);
    return { id, text };
  }

local:
  branch: main
  message: Every store method now returns a promise
  text: |
    export async function create(store, id, text) {
      if (!text) return 'empty';
      await store.write(id, text);
      return 'saved';
    }

    export async function load(store, id) {
      if (!id) return null;
      const text = await store.read(id);
      return { id, text };
    }

remote:
  branch: fix/notes
  message: Never overwrite a note, and trim notes when they are loaded
  text: |
    export function create(store, id, text) {
      if (!text) return 'empty';
      if (store.has(id)) return 'exists';
      store.write(id, text);
      return 'saved';
    }

    export function load(store, id) {
      if (!id) return null;
      const text = store.read(id).trim();
      return { id, text };
    }

checks:
  - name: a new note is written to a store that returns promises
    for: local
    run: |
      const written = [];
      const store = { has: async () => false, write: async (...note) => { written.push(note); } };
      create(store, 'a', 'milk').then((result) => [result, written])
    expect: ["saved", [["a", "milk"]]]
  - name: a failed write is not reported as saved
    for: local
    run: |
      const store = { has: async () => false, write: async () => { throw new Error('disk full'); } };
      create(store, 'a', 'milk').catch((error) => error.message)
    expect: "disk full"
  - name: an existing note is not overwritten
    for: remote
    run: |
      let text = 'milk';
      const store = { has: (id) => id === 'a', write: (id, next) => { text = next; } };
      Promise.resolve(create(store, 'a', 'eggs')).then((result) => [result, text])
    expect: ["exists", "milk"]
  - name: a note is loaded from a store that returns promises
    for: local
    run: "load({ read: async (id) => 'note ' + id }, 'a')"
    expect: { "id": "a", "text": "note a" }
  - name: a loaded note is trimmed
    for: remote
    run: |
      const text = ' milk ';
      load({ read: () => text }, 'a')
    expect: { "id": "a", "text": "milk" }
  - name: a note that arrives as a promise is trimmed
    for: merge
    run: "load({ read: async () => ' eggs ' }, 'a')"
    expect: { "id": "a", "text": "eggs" }

answers:
  - accepted: []
    solutions:
      - |
        if (await store.has(id)) return 'exists';
        await store.write(id, text);
      - |
        const taken = await store.has(id);
        if (taken) return 'exists';
        await store.write(id, text);
    mistakes:
      - loses: local
        text: |
          if (store.has(id)) return 'exists';
          await store.write(id, text);
      - loses: remote
        text: |
          const taken = await store.has(id);
          await store.write(id, text);
          if (taken) return 'exists';
    hint: What does `store.has` return now, and what does an `if` make of that?
    why: >-
      The guard from fix/notes was written for a store that answered at once. Since main's change it
      gets a promise, which is always truthy, so both calls need `await`.
  - accepted: []
    solutions:
      - |
        const text = (await store.read(id)).trim();
      - |
        const raw = await store.read(id);
        const text = raw.trim();
    mistakes:
      - loses: local
        text: |
          const text = await store.read(id).trim();
      - loses: remote
        text: |
          const text = await store.read(id.trim());
    hint: "Which happens first in `await a().b()`: the waiting, or the call to `b`?"
    why: >-
      The text has to arrive before it can be trimmed. Without parentheses, main's `await` applies
      to the whole expression, and the `trim` from fix/notes is called on a promise.
