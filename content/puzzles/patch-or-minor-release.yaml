title: Patch or minor?
tier: 2
concepts: [version-bump, package-json]
path: package.json

base: |
  {
    "name": "tiny-calendar",
    "version": "2.3.4",
    "description": "Dates without surprises",
    "type": "module",
    "exports": "./src/index.js",
    "scripts": {
      "test": "node --test"
    }
  }

local:
  branch: main
  message: Bump the patch version for the leap-year fix (not yet published)
  text: |
    {
      "name": "tiny-calendar",
      "version": "2.3.5",
      "description": "Dates without surprises",
      "type": "module",
      "exports": "./src/index.js",
      "scripts": {
        "test": "node --test"
      }
    }

remote:
  branch: feature/time-zones
  message: "Bump the minor version: the next release adds time zones"
  text: |
    {
      "name": "tiny-calendar",
      "version": "2.4.0",
      "description": "Dates without surprises",
      "type": "module",
      "exports": "./src/index.js",
      "scripts": {
        "test": "node --test"
      }
    }

checks:
  - name: the version is later than 2.3.4
    for: local
    run: |
      const [major, minor, patch] = file.data.version.split('.').map(Number);
      (major - 2 || minor - 3 || patch - 4) > 0 ? 'later' : file.data.version
    expect: later
  - name: the version is in the next minor series
    for: remote
    run: file.data.version.replace(/\.\d+$/, '.x')
    expect: 2.4.x

answers:
  - accepted: [remote]
    hint: One release will carry both the fix and the feature. What does each number tell its users?
    why: >-
      A release takes the biggest bump that any of its changes needs. 2.4.0 from feature/time-zones
      announces the feature and carries main's fix too, while 2.3.5 would promise fixes only.
