title: Two limits, one number
tier: 2
concepts: [constants, comments]
path: src/sms.js

base: |
  const BATCH_SIZE = 500;

  export function batches(numbers) {
    const waiting = [...numbers];
    const result = [];
    while (waiting.length > 0) {
      result.push(waiting.splice(0, BATCH_SIZE));
    }
    return result;
  }

local:
  branch: main
  message: Batches of more than 250 numbers time out
  text: |
    const BATCH_SIZE = 250;

    // Splits the recipients into batches.
    export function batches(numbers) {
      const waiting = [...numbers];
      const result = [];
      while (waiting.length > 0) {
        result.push(waiting.splice(0, BATCH_SIZE));
      }
      return result;
    }

remote:
  branch: fix/gateway-limit
  message: The SMS gateway rejects batches of more than 100
  text: |
    const BATCH_SIZE = 100;

    // Each batch is one call to the gateway.
    export function batches(numbers) {
      const waiting = [...numbers];
      const result = [];
      while (waiting.length > 0) {
        result.push(waiting.splice(0, BATCH_SIZE));
      }
      return result;
    }

checks:
  - name: no batch has more than 250 numbers
    for: local
    run: "batches(Array(300).fill('555')).map((batch) => batch.length).filter((size) => size > 250)"
    expect: []
  - name: no batch has more than 100 numbers
    for: remote
    run: "batches(Array(300).fill('555')).map((batch) => batch.length).filter((size) => size > 100)"
    expect: []
  - name: a short list goes out as one batch
    for: merge
    run: "batches(['a', 'b', 'c'])"
    expect: [[a, b, c]]
  - name: a comment stands above batches
    for: local
    run: |
      /(\/\/.*|\*\/)\s*export (async )?function batches\b/.test(file.text)
    expect: true

answers:
  - accepted: [remote]
    hint: Each message gives an upper limit. Which number respects both?
    why: >-
      A batch of 100 is within the gateway's limit and too small to time out. The 250 from main
      would still be rejected, so the stricter value from fix/gateway-limit serves both.
  - accepted: [local, remote, both-local-first, both-remote-first]
    hint: Is either comment untrue?
    why: >-
      Both comments describe `batches` correctly, so either or both can stay.
