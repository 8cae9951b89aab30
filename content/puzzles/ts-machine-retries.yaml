title: The machine tries again
tier: 4
concepts: [machine-resolution, same-line, async, order-matters]
path: src/retry.ts

base: |
  export interface Options {
    retries?: number;
  }

  export async function retry<T>(
    task: () => Promise<T>,
    options: Options = {},
  ): Promise<T> {
    const retries = options.retries || 3;
    for (let done = 0; ; done += 1) {
      try {
        return await task();
      } catch (error) {
        if (done >= retries) throw error;
      }
    }
  }

local:
  branch: main
  message: Allow 0 retries; never retry a TypeError
  text: |
    export interface Options {
      retries?: number;
    }

    export async function retry<T>(
      task: () => Promise<T>,
      options: Options = {},
    ): Promise<T> {
      const retries = options.retries ?? 3;
      for (let done = 0; ; done += 1) {
        try {
          return await task();
        } catch (error) {
          if (error instanceof TypeError) throw error;
          if (done >= retries) throw error;
        }
      }
    }

remote:
  branch: feature/flaky-network
  message: Retry five times by default; report every failure
  text: |
    export interface Options {
      retries?: number;
      onError?: (error: unknown) => void;
    }

    export async function retry<T>(
      task: () => Promise<T>,
      options: Options = {},
    ): Promise<T> {
      const retries = options.retries || 5;
      for (let done = 0; ; done += 1) {
        try {
          return await task();
        } catch (error) {
          options.onError?.(error);
          if (done >= retries) throw error;
        }
      }
    }

checks:
  - name: "0 retries means one call"
    for: local
    run: |
      let calls = 0;
      const task = async () => {
        calls += 1;
        throw new Error('no');
      };
      retry(task, { retries: 0 }).catch(() => calls)
    expect: 1
  - name: the default is one call and five retries
    for: remote
    run: |
      let calls = 0;
      const task = async () => {
        calls += 1;
        throw new Error('no');
      };
      retry(task).catch(() => calls)
    expect: 6
  - name: a given number of retries is used
    for: merge
    run: |
      let calls = 0;
      const task = async () => {
        calls += 1;
        throw new Error('no');
      };
      retry(task, { retries: 2 }).catch(() => calls)
    expect: 3
  - name: a TypeError is not retried
    for: local
    run: |
      let calls = 0;
      const task = async () => {
        calls += 1;
        throw new TypeError('no');
      };
      retry(task).catch(() => calls)
    expect: 1
  - name: each ordinary failure is reported
    for: remote
    run: |
      let calls = 0;
      const task = async () => {
        calls += 1;
        throw new Error('no');
      };
      let reports = 0;
      retry(task, { onError: () => (reports += 1) }).catch(() => calls - reports)
    expect: 0
  - name: a TypeError is reported too
    for: remote
    run: |
      let calls = 0;
      const task = async () => {
        calls += 1;
        throw new TypeError('no');
      };
      let reports = 0;
      retry(task, { onError: () => (reports += 1) }).catch(() => calls - reports)
    expect: 0

answers:
  - accepted: []
    proposal: |
      const retries = options.retries
        ? options.retries
        : 5;
    solutions:
      - |
        const retries = options.retries ?? 5;
      - |
        const { retries = 5 } = options;
    mistakes:
      - loses: local
        text: |
          const retries = options.retries
            ? options.retries
            : 5;
      - loses: remote
        text: |
          const { retries = 3 } = options;
    hint: "One branch changed the operator, and the other the number. Try `retries: 0` on the proposal."
    why: >-
      The merge needs `??` from main and the 5 from feature/flaky-network. The machine's proposal
      is wrong: it treats 0 as missing, just as `||` did.
  - accepted: [both-remote-first]
    proposal: |
      const { onError } = options;
      if (onError) onError(error);
      if (error instanceof TypeError) throw error;
    solutions:
      - |
        const { onError } = options;
        if (onError) onError(error);
        if (error instanceof TypeError) throw error;
    hint: Is a failure that is never retried still a failure?
    why: >-
      feature/flaky-network reports every failure, so the report comes before the `throw` from
      main. The machine's proposal is right: it reports first, and then gives up on a `TypeError`.
