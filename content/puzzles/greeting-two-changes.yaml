title: One line, two changes
tier: 4
concepts: [same-line, superset]
path: src/greeting.js

base: |
  export function greet(name) {
    const text = 'Hi, ' + name;
    return text;
  }

  export function farewell(name) {
    const text = 'Godbye, ' + name;
    return text;
  }

local:
  branch: main
  message: Greet with Hello, and fix the typo in Goodbye
  text: |
    export function greet(name) {
      const text = 'Hello, ' + name;
      return text;
    }

    export function farewell(name) {
      const text = 'Goodbye, ' + name;
      return text;
    }

remote:
  branch: feature/cheerful
  message: End both messages with "!", and fix the typo in Goodbye
  text: |
    export function greet(name) {
      const text = 'Hi, ' + name + '!';
      return text;
    }

    export function farewell(name) {
      const text = 'Goodbye, ' + name + '!';
      return text;
    }

checks:
  - name: the greeting starts with Hello
    for: local
    run: "greet('world').split(',')[0]"
    expect: "Hello"
  - name: the greeting ends with "!"
    for: remote
    run: "greet('world').slice(-6)"
    expect: "world!"
  - name: the greeting has both changes
    for: merge
    run: "greet('team')"
    expect: "Hello, team!"
  - name: Goodbye is spelled correctly
    for: local
    run: "farewell('world').split(',')[0]"
    expect: "Goodbye"
  - name: the farewell ends with "!"
    for: remote
    run: "farewell('team')"
    expect: "Goodbye, team!"

answers:
  - accepted: []
    solutions:
      - |
        const text = 'Hello, ' + name + '!';
      - |
        const text = `Hello, ${name}!`;
    mistakes:
      - loses: local
        text: |
          const text = `Hi, ${name}!`;
      - loses: remote
        text: |
          const text = `Hello, ${name}.`;
    hint: One branch changed the start of the line and the other changed its end. Can one line hold both?
    why: >-
      main changed the first word and feature/cheerful added the `!`. Either line alone loses a
      change, and keeping both declares `text` twice, so you type one line with both changes.
  - accepted: [remote]
    hint: Before you type, see whether one of the lines already has everything.
    why: >-
      Both branches fixed the typo, and feature/cheerful also added the `!`. Its line already holds
      both changes.
