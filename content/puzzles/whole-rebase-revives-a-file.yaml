title: A commit that needs what main swept up
tier: 5
concepts: [long-rebase, deleted-file]
operation: rebase
base:
  initials.js: |
    export function initials(name) {
      return name.split(' ').map((w) => w[0]).join('');
    }
  limits.js: |
    export const MAX_MEMBERS = 10;
  team.js: |
    export function roster(names) {
      return names.join(', ');
    }
local:
  branch: main
  message: Delete unused code, and allow teams of 12
  files:
    initials.js: null
    limits.js: |
      export const MAX_MEMBERS = 12;
remote:
  branch: feature/avatars
  commits:
    - message: Show each member as capital initials
      files:
        avatar.js: |
          import { initials } from './initials.js';

          export const avatar = (name) => `(${initials(name)})`;
        initials.js: |
          export function initials(name) {
            const words = name.toUpperCase().split(' ');
            return words.map((w) => w[0]).join('');
          }
    - message: Allow teams of up to 16, now that avatars are small
      files:
        limits.js: |
          export const MAX_MEMBERS = 16;
    - message: Sort the roster
      files:
        team.js: |
          export function roster(names) {
            return names.toSorted().join(', ');
          }
checks:
  - name: a team of 12 is allowed
    for: local
    file: limits.js
    run: MAX_MEMBERS >= 12
    expect: true
  - name: an avatar shows capital initials
    for: remote
    file: avatar.js
    run: avatar('ada king')
    expect: (AK)
  - name: a team of 16 is allowed
    for: remote
    commit: 2
    file: limits.js
    run: MAX_MEMBERS >= 16
    expect: true
  - name: the roster is sorted
    for: remote
    commit: 3
    file: team.js
    run: roster(['b', 'a'])
    expect: a, b
answers:
  - file: initials.js
    accepted: [remote]
    why: main deleted the file as unused, but this commit adds avatar.js, which imports it.
    hint: Look at what else this commit brings.
  - file: limits.js
    accepted: [remote]
    why: A limit of 16 also allows the teams of 12 that main wanted.
    hint: Does one of the numbers satisfy both messages?
