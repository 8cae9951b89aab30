title: Sign what you send
tier: 3
concepts: [order-matters, independent-additions, superset]
path: src/webhook.js

base: |
  export async function deliver(event, net) {
    const headers = { 'x-event': event.name };

    let body = event.payload;

    const status = await net.post(headers, body);
    const retry = status === 500;
    if (!retry) return status;
    return net.post(headers, body);
  }

local:
  branch: main
  message: Send the body as JSON and say so; retry on any 5xx
  text: |
    // Delivers one event to a subscriber.
    export async function deliver(event, net) {
      const headers = { 'x-event': event.name };
      headers['content-type'] = 'application/json';

      let body = event.payload;
      body = JSON.stringify(body);

      const status = await net.post(headers, body);
      const retry = status >= 500;
      if (!retry) return status;
      return net.post(headers, body);
    }

remote:
  branch: feature/signing
  message: Add a trace id and sign the body as sent; retry on 503 too
  text: |
    // Makes two attempts at most.
    export async function deliver(event, net) {
      const headers = { 'x-event': event.name };
      headers['x-trace'] = net.traceId;

      let body = event.payload;
      headers['x-signature'] = net.sign(body);

      const status = await net.post(headers, body);
      const retry = [500, 503].includes(status);
      if (!retry) return status;
      return net.post(headers, body);
    }

checks:
  - name: the request says that it is JSON
    for: local
    run: |
      let sent;
      const net = { sign: () => 'sig', async post(headers) { sent = headers; return 200; } };
      deliver({ name: 'paid', payload: {} }, net).then(() => sent['content-type'])
    expect: application/json
  - name: the request carries the trace id
    for: remote
    run: |
      let sent;
      const net = { traceId: 't-42', sign: () => 'sig', async post(headers) { sent = headers; return 200; } };
      deliver({ name: 'paid', payload: {} }, net).then(() => sent['x-trace'])
    expect: t-42
  - name: the body is sent as JSON
    for: local
    run: |
      let sent;
      const net = { sign: () => 'sig', async post(headers, body) { sent = body; return 200; } };
      deliver({ name: 'paid', payload: { id: 7 } }, net).then(() => sent)
    expect: '{"id":7}'
  - name: the request is signed
    for: remote
    run: |
      let sent;
      const net = { sign: () => 'sig', async post(headers) { sent = headers; return 200; } };
      deliver({ name: 'paid', payload: {} }, net).then(() => sent['x-signature'])
    expect: sig
  - name: the signature is of the text that is sent
    for: merge
    run: |
      let sent;
      const net = { sign: (body) => 'signed ' + body, async post(headers) { sent = headers; return 200; } };
      deliver({ name: 'paid', payload: { id: 7 } }, net).then(() => sent['x-signature'])
    expect: 'signed {"id":7}'
  - name: "502 and 504 get a second attempt"
    for: local
    run: |
      Promise.all([502, 504].map(async (status) => {
        let attempts = 0;
        await deliver({ payload: {} }, { sign: () => 'sig', async post() { attempts++; return status; } });
        return attempts;
      }))
    expect: [2, 2]
  - name: "500 and 503 get a second attempt, 200 and 404 do not"
    for: remote
    run: |
      Promise.all([500, 503, 200, 404].map(async (status) => {
        let attempts = 0;
        await deliver({ payload: {} }, { sign: () => 'sig', async post() { attempts++; return status; } });
        return attempts;
      }))
    expect: [2, 2, 1, 1]
  - name: a comment stands above deliver
    for: local
    run: |
      /(\/\/.*|\*\/)\s*export (async )?function deliver\b/.test(file.text)
    expect: true

answers:
  - accepted: [local, remote, both-local-first, both-remote-first]
    hint: Check each comment against the function.
    why: >-
      Both comments are true, so either or both can stay.
  - accepted: [both-local-first, both-remote-first]
    hint: Do these lines set the same header?
    why: >-
      The branches set different headers, and neither reads the other's. Keep both, in either order.
  - accepted: [both-local-first]
    hint: The subscriber checks the signature against what arrives. What arrives?
    why: >-
      feature/signing must sign the body as it is sent, so main has to turn it into JSON first.
      Otherwise the signature is of an object that nobody receives.
  - accepted: [local]
    hint: Is there a status that only one of the two conditions retries?
    why: >-
      `status >= 500` from main already covers the 503 that feature/signing added, and every other
      server error too.
