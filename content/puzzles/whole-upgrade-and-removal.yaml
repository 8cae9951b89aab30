title: An upgrade beside a removal
tier: 5
concepts: [lock-file]
base:
  package-lock.json: |
    {
      "name": "notes",
      "lockfileVersion": 3,
      "requires": true,
      "packages": {
        "": {
          "name": "notes",
          "dependencies": {
            "lodash": "^4.17.21",
            "marked": "^12.0.2",
            "mitt": "^3.0.1"
          }
        },
        "node_modules/lodash": {
          "version": "4.17.21",
          "license": "MIT"
        },
        "node_modules/marked": {
          "version": "12.0.2",
          "license": "MIT"
        },
        "node_modules/mitt": {
          "version": "3.0.1",
          "license": "MIT"
        }
      }
    }
  package.json: |
    {
      "name": "notes",
      "dependencies": {
        "lodash": "^4.17.21",
        "marked": "^12.0.2",
        "mitt": "^3.0.1"
      }
    }
  tags.js: |
    import uniq from 'lodash/uniq.js';

    export const tags = (all) => uniq(all);
local:
  branch: chore/marked
  message: Upgrade marked to version 14
  files:
    package-lock.json: |
      {
        "name": "notes",
        "lockfileVersion": 3,
        "requires": true,
        "packages": {
          "": {
            "name": "notes",
            "dependencies": {
              "lodash": "^4.17.21",
              "marked": "^14.1.2",
              "mitt": "^3.0.1"
            }
          },
          "node_modules/lodash": {
            "version": "4.17.21",
            "license": "MIT"
          },
          "node_modules/marked": {
            "version": "14.1.2",
            "license": "MIT"
          },
          "node_modules/mitt": {
            "version": "3.0.1",
            "license": "MIT"
          }
        }
      }
    package.json: |
      {
        "name": "notes",
        "dependencies": {
          "lodash": "^4.17.21",
          "marked": "^14.1.2",
          "mitt": "^3.0.1"
        }
      }
remote:
  branch: main
  message: Use a Set, and do without lodash
  files:
    package-lock.json: |
      {
        "name": "notes",
        "lockfileVersion": 3,
        "requires": true,
        "packages": {
          "": {
            "name": "notes",
            "dependencies": {
              "marked": "^12.0.2",
              "mitt": "^3.0.1"
            }
          },
          "node_modules/marked": {
            "version": "12.0.2",
            "license": "MIT"
          },
          "node_modules/mitt": {
            "version": "3.0.1",
            "license": "MIT"
          }
        }
      }
    package.json: |
      {
        "name": "notes",
        "dependencies": {
          "marked": "^12.0.2",
          "mitt": "^3.0.1"
        }
      }
    tags.js: |
      export const tags = (all) => [...new Set(all)];
checks:
  - name: marked 14 is asked for
    for: local
    file: package.json
    run: file.data.dependencies.marked
    expect: ^14.1.2
  - name: lodash is no dependency
    for: remote
    file: package.json
    run: "'lodash' in file.data.dependencies"
    expect: false
  - name: marked 14 is locked
    for: local
    file: package-lock.json
    run: file.data.packages['node_modules/marked'].version
    expect: 14.1.2
  - name: lodash is not locked
    for: remote
    file: package-lock.json
    run: "'node_modules/lodash' in file.data.packages"
    expect: false
answers:
  - file: package.json
    solutions:
      - |2
            "marked": "^14.1.2",
    why: main removed lodash, and chore/marked raised the version on the next line.
    hint: Compare each side with the base, line by line.
  - file: package-lock.json
    generated: |
      {
        "name": "notes",
        "lockfileVersion": 3,
        "requires": true,
        "packages": {
          "": {
            "name": "notes",
            "dependencies": {
              "marked": "^14.1.2",
              "mitt": "^3.0.1"
            }
          },
          "node_modules/marked": {
            "version": "14.1.2",
            "license": "MIT"
          },
          "node_modules/mitt": {
            "version": "3.0.1",
            "license": "MIT"
          }
        }
      }
    why: One lock file still has lodash, and the other the old marked. Only a new one matches the merged package.json.
    hint: Who writes this file, and from what?
