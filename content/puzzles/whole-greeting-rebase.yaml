title: Three commits onto a new greeting
tier: 5
concepts: [long-rebase]
operation: rebase
base:
  greet.js: |
    export function greet(user) {
      const name = user.name;
      return `Hello ${name}`;
    }
  limits.js: |
    export const MAX_NAME = 20;
local:
  branch: main
  message: Greet with a comma, trim the name, and allow names of 40 or more
  files:
    greet.js: |
      export function greet(user) {
        const name = user.name.trim();
        return `Hello, ${name}`;
      }
    limits.js: |
      export const MAX_NAME = 64;
remote:
  branch: feature/nicknames
  commits:
    - message: Prefer the nickname, when there is one
      files:
        greet.js: |
          export function greet(user) {
            const name = user.nickname ?? user.name;
            return `Hello ${name}`;
          }
    - message: Allow names of at least 30 letters
      files:
        limits.js: |
          export const MAX_NAME = 30;
    - message: End the greeting with an exclamation mark
      files:
        greet.js: |
          export function greet(user) {
            const name = user.nickname ?? user.name;
            return `Hello ${name}!`;
          }
checks:
  - name: the greeting has a comma, and a trimmed name
    for: local
    file: greet.js
    run: "greet({ name: ' Ada ' }).replace('!', '')"
    expect: Hello, Ada
  - name: a name of 40 letters fits
    for: local
    file: limits.js
    run: MAX_NAME >= 40
    expect: true
  - name: the nickname comes first
    for: remote
    file: greet.js
    run: "greet({ name: 'Adelaide', nickname: 'Addy' }).includes('Addy')"
    expect: true
  - name: a name of 30 letters fits
    for: remote
    commit: 2
    file: limits.js
    run: MAX_NAME >= 30
    expect: true
  - name: the greeting ends with an exclamation mark
    for: remote
    commit: 3
    file: greet.js
    run: "greet({ name: 'Ada' }).endsWith('!')"
    expect: true
answers:
  - file: greet.js
    solutions:
      - |
        const name = (user.nickname ?? user.name).trim();
        return `Hello, ${name}`;
      - |
        const name = user.nickname ?? user.name.trim();
        return `Hello, ${name}`;
    why: The commit chooses the nickname, and main trims the name and adds a comma. Only typed lines do all three.
    hint: Start from main's lines, and make this commit's one change in them.
  - file: limits.js
    accepted: [local]
    why: main already allows 64 letters, which is more than this commit asks for. Nothing is left of the commit, so git drops it. Skipping it does the same.
    hint: Is there anything in this commit that main lacks?
  - file: greet.js
    solutions:
      - |
        const name = (user.nickname ?? user.name).trim();
        return `Hello, ${name}!`;
    why: LOCAL now holds what you wrote two commits ago. This commit only adds the exclamation mark to it.
    hint: Compare REMOTE with the base, to see how little this commit changes.
