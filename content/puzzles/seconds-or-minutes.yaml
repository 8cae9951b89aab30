title: Mind the units
tier: 3
concepts: [constants, independent-additions]
path: src/session.js

base: |
  const IDLE_LIMIT = 900;

  const MIN_PASSWORD = 12;

  export const isExpired = (idleMs) =>
    idleMs > IDLE_LIMIT * 1000;

  export const isLocked = (tries) =>
    tries >= 5;

  export const canAddDevice = (devices) =>
    devices < 3;

  export const isStrong = (password) =>
    password.length >= MIN_PASSWORD;

local:
  branch: main
  message: Allow half an hour idle; name the device limit
  text: |
    const IDLE_LIMIT = 1800;

    const MIN_PASSWORD = 12;
    const MAX_DEVICES = 3;

    export const isExpired = (idleMs) =>
      idleMs > IDLE_LIMIT * 1000;

    export const isLocked = (tries) =>
      tries >= 5;

    export const canAddDevice = (devices) =>
      devices < MAX_DEVICES;

    export const isStrong = (password) =>
      password.length >= MIN_PASSWORD;

remote:
  branch: refactor/limits
  message: Count idle time in minutes and allow 30; name the limit on tries
  text: |
    const IDLE_LIMIT = 30;

    const MIN_PASSWORD = 12;
    const MAX_TRIES = 5;

    export const isExpired = (idleMs) =>
      idleMs > IDLE_LIMIT * 60_000;

    export const isLocked = (tries) =>
      tries >= MAX_TRIES;

    export const canAddDevice = (devices) =>
      devices < 3;

    export const isStrong = (password) =>
      password.length >= MIN_PASSWORD;

checks:
  - name: a session expires after half an hour idle
    for: local
    run: "({ after29min: isExpired(29 * 60000), after31min: isExpired(31 * 60000) })"
    expect: { after29min: false, after31min: true }
  - name: an account may have three devices
    for: local
    run: "[0, 1, 2, 3, 4, 5].find((devices) => !canAddDevice(devices))"
    expect: 3
  - name: five tries lock the account
    for: remote
    run: "[1, 2, 3, 4, 5, 6].find((tries) => isLocked(tries))"
    expect: 5

answers:
  - accepted: [remote]
    hint: Both numbers mean half an hour. What does the merged `isExpired` multiply by?
    why: >-
      The merged `isExpired` reads the limit in minutes, as refactor/limits changed it to. The 1800
      from main was meant as seconds, and would now keep a session for 30 hours.
  - accepted: [both-local-first, both-remote-first]
    hint: Which of these names does the merged code use?
    why: >-
      The lines that use `MAX_DEVICES` and `MAX_TRIES` have both merged by themselves, so both
      constants must be declared. Neither depends on the other.
