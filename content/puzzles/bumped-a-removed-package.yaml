title: Updated, or gone?
tier: 3
concepts: [package-json, delete-vs-modify]
path: package.json

base: |
  {
    "name": "weather-bot",
    "scripts": {
      "start": "node bot.js",
      "test": "vitest watch"
    },
    "dependencies": {
      "croner": "^8.0.0",
      "node-fetch": "3.2.0",
      "pino": "^9.0.0"
    }
  }

local:
  branch: main
  message: Measure test coverage; update node-fetch to escape a bug in 3.2
  text: |
    {
      "name": "weather-bot",
      "scripts": {
        "start": "node bot.js",
        "test": "vitest run --coverage"
      },
      "dependencies": {
        "croner": "^8.0.0",
        "node-fetch": "3.3.2",
        "pino": "^9.0.0"
      }
    }

remote:
  branch: chore/built-in-fetch
  message: Replace node-fetch with the built-in fetch; tests run once, not in watch mode
  text: |
    {
      "name": "weather-bot",
      "scripts": {
        "start": "node bot.js",
        "test": "vitest run"
      },
      "dependencies": {
        "croner": "^8.0.0",
        "pino": "^9.0.0"
      }
    }

checks:
  - name: the tests measure coverage
    for: local
    run: file.data.scripts.test.match(/--coverage\b/)?.[0] ?? file.data.scripts.test
    expect: --coverage
  - name: the tests run once
    for: remote
    run: |
      const { test } = file.data.scripts;
      /^vitest\b.*\brun\b/.test(test) && !/watch/.test(test) ? 'once' : test
    expect: once
  - name: node-fetch 3.2 is not installed
    for: local
    run: Object.entries(file.data.dependencies).filter(([name, range]) => name === 'node-fetch' && /^\D*3\.2/.test(range))
    expect: []
  - name: only croner and pino are needed
    for: remote
    run: Object.keys(file.data.dependencies).sort()
    expect: [croner, pino]

answers:
  - accepted: [local]
    hint: Compare each command with the base, word by word.
    why: >-
      Both branches change `watch` to `run`, and main adds coverage on top. JSON has room for one
      `test` script, and main's does both jobs.
  - accepted: [remote]
    hint: After the merge, does any code use this package?
    why: >-
      chore/built-in-fetch stopped using node-fetch, so the bug that main wanted to escape is gone
      with it. Keeping the update would install a package that nothing imports.
