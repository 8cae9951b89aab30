title: The last spread wins
tier: 3
concepts: [reading-the-base, constants, order-matters]
path: src/options.ts

base: |
  const PORT = 3000;
  const WORKERS = 4;

  export interface Options {
    port: number;
    workers: number;
  }

  export interface Sources {
    saved?: Partial<Options>;
    flags?: Partial<Options>;
  }

  export function resolve(from: Sources): Options {
    return {
      port: PORT,
      workers: WORKERS,
    };
  }

local:
  branch: main
  message: Tune the defaults; apply saved options over them
  text: |
    const PORT = 8080;
    const WORKERS = 2;

    export interface Options {
      port: number;
      workers: number;
    }

    export interface Sources {
      saved?: Partial<Options>;
      flags?: Partial<Options>;
    }

    export function resolve(from: Sources): Options {
      return {
        port: PORT,
        workers: WORKERS,
        ...from.saved,
      };
    }

remote:
  branch: feature/flags
  message: Tune the defaults; a flag overrides any other source
  text: |
    const PORT = 8080;
    const WORKERS = 4;

    export interface Options {
      port: number;
      workers: number;
    }

    export interface Sources {
      saved?: Partial<Options>;
      flags?: Partial<Options>;
    }

    export function resolve(from: Sources): Options {
      return {
        port: PORT,
        workers: WORKERS,
        ...from.flags,
      };
    }

checks:
  - name: there are two workers by default
    for: local
    run: "resolve({}).workers"
    expect: 2
  - name: the default port is 8080
    for: remote
    run: "resolve({}).port"
    expect: 8080
  - name: a saved option overrides a default
    for: local
    run: "resolve({ saved: { port: 81 }, flags: { workers: 9 } }).port"
    expect: 81
  - name: a flag overrides a saved option
    for: remote
    run: "resolve({ saved: { port: 81 }, flags: { port: 82 } }).port"
    expect: 82

answers:
  - accepted: [local]
    hint: "The sides disagree about `WORKERS`. Which value was there before?"
    why: >-
      Both branches moved the port to 8080. Only main changed `WORKERS`; the 4 on feature/flags is
      just the old value.
  - accepted: [both-local-first]
    hint: When two spreads hold the same key, which one gives its value?
    why: >-
      A later spread overwrites an earlier one. feature/flags wants a flag to override every other
      source, so the flags go last.
