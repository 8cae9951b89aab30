title: A little of each
tier: 2
concepts: [machine-resolution, deliberate-deletion]
path: src/access-log.js

base: |
  export function logLine(request, status) {
    const { method, path, session } = request;
    const parts = [method, path, status];
    if (session) {
      const who = session.token;
      parts.push(who);
    }
    return parts.join(' ');
  }

local:
  branch: main
  message: "Log the user id: no part of a token may reach the log"
  text: |
    export function logLine(request, status) {
      const { method, path, session } = request;
      const parts = [method, path, status];
      if (session) {
        const who = session.userId;
        parts.push(who);
      }
      return parts.join(' ');
    }

remote:
  branch: fix/token-leak
  message: Stop writing whole tokens to the log
  text: |
    export function logLine(request, status) {
      const { method, path, session } = request;
      const parts = [method, path, status];
      if (session) {
        const who = session.token.slice(0, 4);
        parts.push(who);
      }
      return parts.join(' ');
    }

checks:
  - name: the log names the user
    for: local
    run: "logLine({ method: 'GET', path: '/', session: { userId: 'u42', token: 'ZZZZZZZZ' } }, 200).match(/u42/)?.[0] ?? 'nobody'"
    expect: "u42"
  - name: no part of the token is logged
    for: local
    run: "logLine({ method: 'GET', path: '/', session: { userId: 'u42', token: 'ZZZZZZZZ' } }, 200).replace(/[^Z]/g, '')"
    expect: ""
  - name: the whole token is never logged
    for: remote
    run: "logLine({ method: 'GET', path: '/', session: { userId: 'u42', token: 'ZZZZZZZZ' } }, 200).match(/Z{8}/g) ?? []"
    expect: []
  - name: a request with no session is still logged
    for: merge
    run: "logLine({ method: 'GET', path: '/' }, 401)"
    expect: "GET / 401"

answers:
  - accepted: [local]
    proposal: &proposal |
      const { userId, token } = session;
      const who = `${userId}:${token.slice(0, 4)}`;
    mistakes: [{ loses: local, text: *proposal }]
    hint: Hold the result against each commit message. Does it keep both promises?
    why: >-
      main's line logs no token at all, which also gives fix/token-leak what it wanted. The
      machine's proposal is wrong: it keeps a little of each side, and so puts part of the token
      back in the log.
