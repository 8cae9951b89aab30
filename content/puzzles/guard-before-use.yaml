title: Guard before use
tier: 2
concepts: [null-check, order-matters]
path: src/greeting.js

base: |
  export function greeting(user) {
    return `Hello, ${user.name}`;
  }

  export function farewell() {
    return 'See you soon';
  }

local:
  branch: main
  message: Welcome admins back
  text: |
    export function greeting(user) {
      if (user.isAdmin) return 'Welcome back';
      return `Hello, ${user.name}`;
    }

    export function farewell() {
      return 'See you soon';
    }

remote:
  branch: fix/signed-out
  message: Greet a guest when user is null
  text: |
    export function greeting(user) {
      if (!user) return 'Hello, guest';
      return `Hello, ${user.name}`;
    }

    export function farewell() {
      return 'See you soon';
    }

checks:
  - name: an admin is welcomed back
    for: local
    run: "greeting({ name: 'root', isAdmin: true })"
    expect: Welcome back
  - name: a null user is greeted as a guest
    for: remote
    run: "greeting(null)"
    expect: Hello, guest
  - name: other users are greeted by name
    for: merge
    run: "greeting({ name: 'player1' })"
    expect: Hello, player1

answers:
  - accepted: [both-remote-first]
    hint: Both lines are wanted. What does `user.isAdmin` do when `user` is null?
    why: >-
      Keep both, with the null check from fix/signed-out first. The line from main reads
      `user.isAdmin`, which throws when `user` is null.
