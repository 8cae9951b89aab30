title: The cache behind the lock
tier: 2
concepts: [async, order-matters]
path: src/reports.ts

base: |
  export interface Api {
    load(id: string): Promise<string>;
    mayRead(id: string): Promise<boolean>;
  }

  export const cache = new Map<string, string>();

  export async function read(api: Api, id: string) {
    const report = await api.load(id);
    cache.set(id, report);
    return report;
  }

local:
  branch: main
  message: Do not load a report that is in the cache
  text: |
    export interface Api {
      load(id: string): Promise<string>;
      mayRead(id: string): Promise<boolean>;
    }

    export const cache = new Map<string, string>();

    export async function read(api: Api, id: string) {
      if (cache.has(id)) return cache.get(id);
      const report = await api.load(id);
      cache.set(id, report);
      return report;
    }

remote:
  branch: fix/permissions
  message: Check permission on every read
  text: |
    export interface Api {
      load(id: string): Promise<string>;
      mayRead(id: string): Promise<boolean>;
    }

    export const cache = new Map<string, string>();

    export async function read(api: Api, id: string) {
      if (!(await api.mayRead(id))) return 'denied';
      const report = await api.load(id);
      cache.set(id, report);
      return report;
    }

checks:
  - name: a cached report comes from the cache
    for: local
    run: |
      cache.set('q1', 'cached');
      const api = { load: async () => 'loaded', mayRead: async () => true };
      read(api, 'q1')
    expect: "cached"
  - name: a forbidden report is denied
    for: remote
    run: |
      const api = { load: async () => 'loaded', mayRead: async () => false };
      read(api, 'q1')
    expect: "denied"
  - name: a forbidden report is denied even when it is cached
    for: remote
    run: |
      cache.set('q1', 'cached');
      const api = { load: async () => 'loaded', mayRead: async () => false };
      read(api, 'q1')
    expect: "denied"
  - name: any other report is loaded
    for: merge
    run: |
      const api = { load: async () => 'loaded', mayRead: async () => true };
      read(api, 'q1')
    expect: "loaded"

answers:
  - accepted: [both-remote-first]
    hint: Both new lines can return early. What happens to a forbidden report that is in the cache?
    why: >-
      fix/permissions checks every read, so its line goes first. With the line from main above it,
      anyone could read a report once it had been cached.
