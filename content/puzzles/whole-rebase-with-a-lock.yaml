title: A lock file in the middle of a rebase
tier: 5
concepts: [long-rebase, lock-file]
operation: rebase
base:
  package-lock.json: |
    {
      "name": "standup",
      "lockfileVersion": 3,
      "requires": true,
      "packages": {
        "": {
          "name": "standup",
          "dependencies": {
            "dayjs": "^1.11.13",
            "zod": "^3.23.8"
          }
        },
        "node_modules/dayjs": {
          "version": "1.11.13",
          "license": "MIT"
        },
        "node_modules/zod": {
          "version": "3.23.8",
          "license": "MIT"
        }
      }
    }
  package.json: |
    {
      "name": "standup",
      "dependencies": {
        "dayjs": "^1.11.13",
        "zod": "^3.23.8"
      }
    }
  turns.js: |
    export function turn(minutes, people) {
      return minutes / people;
    }
local:
  branch: main
  message: Add mitt for events, and round each turn down
  files:
    package-lock.json: |
      {
        "name": "standup",
        "lockfileVersion": 3,
        "requires": true,
        "packages": {
          "": {
            "name": "standup",
            "dependencies": {
              "dayjs": "^1.11.13",
              "mitt": "^3.0.1",
              "zod": "^3.23.8"
            }
          },
          "node_modules/dayjs": {
            "version": "1.11.13",
            "license": "MIT"
          },
          "node_modules/mitt": {
            "version": "3.0.1",
            "license": "MIT"
          },
          "node_modules/zod": {
            "version": "3.23.8",
            "license": "MIT"
          }
        }
      }
    package.json: |
      {
        "name": "standup",
        "dependencies": {
          "dayjs": "^1.11.13",
          "mitt": "^3.0.1",
          "zod": "^3.23.8"
        }
      }
    turns.js: |
      export function turn(minutes, people) {
        return Math.floor(minutes / people);
      }
remote:
  branch: feature/short-turns
  commits:
    - message: Add ms, to print durations
      files:
        package-lock.json: |
          {
            "name": "standup",
            "lockfileVersion": 3,
            "requires": true,
            "packages": {
              "": {
                "name": "standup",
                "dependencies": {
                  "dayjs": "^1.11.13",
                  "ms": "^2.1.3",
                  "zod": "^3.23.8"
                }
              },
              "node_modules/dayjs": {
                "version": "1.11.13",
                "license": "MIT"
              },
              "node_modules/ms": {
                "version": "2.1.3",
                "license": "MIT"
              },
              "node_modules/zod": {
                "version": "3.23.8",
                "license": "MIT"
              }
            }
          }
        package.json: |
          {
            "name": "standup",
            "dependencies": {
              "dayjs": "^1.11.13",
              "ms": "^2.1.3",
              "zod": "^3.23.8"
            }
          }
    - message: Give nobody more than 3 minutes
      files:
        turns.js: |
          export function turn(minutes, people) {
            return Math.min(3, minutes / people);
          }
checks:
  - name: mitt is a dependency
    for: local
    file: package.json
    run: "'mitt' in file.data.dependencies"
    expect: true
  - name: ms is a dependency
    for: remote
    file: package.json
    run: "'ms' in file.data.dependencies"
    expect: true
  - name: mitt is locked
    for: local
    file: package-lock.json
    run: "'node_modules/mitt' in file.data.packages"
    expect: true
  - name: ms is locked
    for: remote
    file: package-lock.json
    run: "'node_modules/ms' in file.data.packages"
    expect: true
  - name: a turn is rounded down
    for: local
    file: turns.js
    run: turn(15, 6)
    expect: 2
  - name: no turn is over 3 minutes
    for: remote
    commit: 2
    file: turns.js
    run: turn(15, 2)
    expect: 3
answers:
  - file: package.json
    accepted: [both-local-first, both-remote-first]
    why: main and this commit each add a package, so both lines stay.
    hint: Was either line in the base?
  - file: package-lock.json
    generated: |
      {
        "name": "standup",
        "lockfileVersion": 3,
        "requires": true,
        "packages": {
          "": {
            "name": "standup",
            "dependencies": {
              "dayjs": "^1.11.13",
              "mitt": "^3.0.1",
              "ms": "^2.1.3",
              "zod": "^3.23.8"
            }
          },
          "node_modules/dayjs": {
            "version": "1.11.13",
            "license": "MIT"
          },
          "node_modules/mitt": {
            "version": "3.0.1",
            "license": "MIT"
          },
          "node_modules/ms": {
            "version": "2.1.3",
            "license": "MIT"
          },
          "node_modules/zod": {
            "version": "3.23.8",
            "license": "MIT"
          }
        }
      }
    why: Each version lacks one package. Generated at this stop, the lock file matches package.json in this very commit.
    hint: Does either version match package.json as it is now?
  - file: turns.js
    solutions:
      - |2
          return Math.min(3, Math.floor(minutes / people));
      - |2
          return Math.floor(Math.min(3, minutes / people));
    why: main rounds the turn down, and this commit caps it. One call can go around the other.
    hint: Each side wrapped the same division in a call.
