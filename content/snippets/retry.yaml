path: src/net/retry.js
branches: [feature/backoff, fix/retry-storms]

text: |
  export const MAX_ATTEMPTS = 5;

  // The wait before the first retry
  export const BASE_MS = 200;

  function backoff(base, failures) {
    const factor = 2 ** failures;
    return base * factor;
  }

  // The caller supplies the randomness
  export function delay(attempt, jitter) {
    let ms = backoff(BASE_MS, attempt);
    return ms;
  }

  export function shouldRetry(reply, tries) {
    if (tries >= MAX_ATTEMPTS) return false;
    const { method } = reply.request;
    if (method === 'PUT') return false;
    const code = reply.status;
    if (code === 500) {
      return true;
    }
    return code === 408;
  }

checks:
  - name: the wait doubles with each attempt
    run: "[0, 1, 3].map((n) => delay(n, 0) / BASE_MS)"
    expect: [1, 2, 8]
  - name: a 500 and a timeout are retried, a 404 is not
    run: "[500, 408, 404].map((status) => shouldRetry({ status, request: { method: 'GET' } }, 1))"
    expect: [true, true, false]
  - name: retries stop at the limit
    run: "shouldRetry({ status: 500, request: { method: 'GET' } }, MAX_ATTEMPTS)"
    expect: false

variables:
  - name: failures
    renames: [misses, round, step]
    notes: [Doubles each time, Grows exponentially]
  - name: code
    renames: [status, result, outcome]
    notes: [As sent by the server, An HTTP number]

constants:
  - name: MAX_ATTEMPTS
    values: [2, 3, 4, 6, 8, 10]
    notes: [Then the error is shown, Counted for each request]
  - name: BASE_MS
    values: [50, 100, 150, 250, 400, 500]
    notes: [In milliseconds, Later waits grow from this]

functions:
  - name: backoff
    notes: [Doubles each time, Grows exponentially, In milliseconds]

comments:
  - above: export function delay(attempt, jitter) {
    notes: [How long to wait before trying again, Gives milliseconds, The first retry is number 0]

twins:
  - after: export function shouldRetry(reply, tries) {
    spellings:
      - if (reply.aborted) return false;
      - if (reply.aborted === true) return false;
    messages: [respect a cancelled request, stop retrying after an abort]
    check:
      name: an aborted request is not retried
      run: "shouldRetry({ aborted: true, status: 500, request: { method: 'GET' } }, 1)"
      expect: false

steps:
  - after: let ms = backoff(BASE_MS, attempt);
    first:
      text: ms += Math.round(ms * jitter);
      message: spread retries out with jitter
      check: { name: jitter lengthens the wait, run: "delay(1, 0.5) / BASE_MS", expect: 3 }
    second:
      text: ms = Math.min(ms, 30_000);
      message: never wait over 30 seconds
      check: { name: the wait is capped at 30 seconds, run: "delay(12, 0)", expect: 30000 }
    together:
      name: jitter cannot push a wait past the cap
      run: delay(12, 0.5)
      expect: 30000
    reason: Jitter added to a capped wait would take it past 30 seconds.

fixes:
  - line: if (code === 500) {
    partial:
      text: if (code === 500 || code === 503) {
      message: retry a 503
      check:
        name: a 503 is retried
        run: "shouldRetry({ status: 503, request: { method: 'GET' } }, 1)"
        expect: true
    full:
      text: if (code >= 500) {
      message: retry gateway errors 502 to 504
      check:
        name: gateway errors are retried
        run: "[502, 503, 504].map((status) => shouldRetry({ status, request: { method: 'GET' } }, 1))"
        expect: [true, true, true]
    notes: [The fault is on the server, Often gone a moment later]

removals:
  - text: |
      const { method } = reply.request;
      if (method === 'PUT') return false;
    message: retry uploads too
    check:
      name: a failed PUT is retried
      run: "shouldRetry({ status: 500, request: { method: 'PUT' } }, 1)"
      expect: true
    notes: [Uploads are costly to repeat, The body may be large]
