title: Two new packages, one lock file
tier: 5
concepts: [lock-file]
base:
  package-lock.json: |
    {
      "name": "timers",
      "lockfileVersion": 3,
      "requires": true,
      "packages": {
        "": {
          "name": "timers",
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
      "name": "timers",
      "dependencies": {
        "dayjs": "^1.11.13",
        "zod": "^3.23.8"
      }
    }
local:
  branch: main
  message: Add ms, to read durations
  files:
    package-lock.json: |
      {
        "name": "timers",
        "lockfileVersion": 3,
        "requires": true,
        "packages": {
          "": {
            "name": "timers",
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
        "name": "timers",
        "dependencies": {
          "dayjs": "^1.11.13",
          "ms": "^2.1.3",
          "zod": "^3.23.8"
        }
      }
remote:
  branch: feature/ids
  message: Add nanoid, to name each timer
  files:
    package-lock.json: |
      {
        "name": "timers",
        "lockfileVersion": 3,
        "requires": true,
        "packages": {
          "": {
            "name": "timers",
            "dependencies": {
              "dayjs": "^1.11.13",
              "nanoid": "^5.0.7",
              "zod": "^3.23.8"
            }
          },
          "node_modules/dayjs": {
            "version": "1.11.13",
            "license": "MIT"
          },
          "node_modules/nanoid": {
            "version": "5.0.7",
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
        "name": "timers",
        "dependencies": {
          "dayjs": "^1.11.13",
          "nanoid": "^5.0.7",
          "zod": "^3.23.8"
        }
      }
checks:
  - name: ms is a dependency
    for: local
    file: package.json
    run: file.data.dependencies.ms
    expect: ^2.1.3
  - name: nanoid is a dependency
    for: remote
    file: package.json
    run: file.data.dependencies.nanoid
    expect: ^5.0.7
  - name: ms is locked
    for: local
    file: package-lock.json
    run: "'node_modules/ms' in file.data.packages"
    expect: true
  - name: nanoid is locked
    for: remote
    file: package-lock.json
    run: "'node_modules/nanoid' in file.data.packages"
    expect: true
answers:
  - file: package.json
    accepted: [both-local-first, both-remote-first]
    why: Each branch added a package that it needs, so both lines stay.
    hint: Was either line in the base?
  - file: package-lock.json
    generated: |
      {
        "name": "timers",
        "lockfileVersion": 3,
        "requires": true,
        "packages": {
          "": {
            "name": "timers",
            "dependencies": {
              "dayjs": "^1.11.13",
              "ms": "^2.1.3",
              "nanoid": "^5.0.7",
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
          "node_modules/nanoid": {
            "version": "5.0.7",
            "license": "MIT"
          },
          "node_modules/zod": {
            "version": "3.23.8",
            "license": "MIT"
          }
        }
      }
    why: Each branch's lock file lacks the other's package. npm writes the right one from the merged package.json.
    hint: Does either version match package.json as it is now?
