title: The missing comma
tier: 4
concepts: [package-json, independent-additions]
path: package.json

base: |
  {
    "name": "blog",
    "scripts": {
      "start": "node server.js"
    },
    "dependencies": {
      "express": "^5.0.0"
    }
  }

local:
  branch: main
  message: Add a build script, and marked to render posts
  text: |
    {
      "name": "blog",
      "scripts": {
        "build": "node build.js",
        "start": "node server.js"
      },
      "dependencies": {
        "express": "^5.0.0",
        "marked": "^14.0.0"
      }
    }

remote:
  branch: feature/config
  message: Add a test script, and yaml to read the settings
  text: |
    {
      "name": "blog",
      "scripts": {
        "test": "node --test",
        "start": "node server.js"
      },
      "dependencies": {
        "express": "^5.0.0",
        "yaml": "^2.5.0"
      }
    }

checks:
  - name: there is a build script
    for: local
    run: file.data.scripts.build
    expect: node build.js
  - name: there is a test script
    for: remote
    run: file.data.scripts.test
    expect: node --test
  - name: marked is a dependency
    for: local
    run: file.data.dependencies.marked
    expect: ^14.0.0
  - name: yaml is a dependency
    for: remote
    run: file.data.dependencies.yaml
    expect: ^2.5.0
  - name: express is still a dependency
    for: merge
    run: file.data.dependencies.express
    expect: ^5.0.0

answers:
  - accepted: [both-local-first, both-remote-first]
    hint: Does either script get in the way of the other?
    why: >-
      Each branch adds a script of its own, so keep both. Each line already ends in a comma, so
      either order is valid JSON.
  - accepted: []
    hint: You need three packages here, each once. Where does JSON want commas?
    why: >-
      Both new packages are wanted, but taking both repeats `express` and leaves a comma out. Type
      the three lines with a comma after each one except the last.
    solutions:
      - |
        "express": "^5.0.0",
        "marked": "^14.0.0",
        "yaml": "^2.5.0"
      - |
        "express": "^5.0.0",
        "yaml": "^2.5.0",
        "marked": "^14.0.0"
    mistakes:
      - loses: local
        text: |
          "express": "^5.0.0",
          "markdown": "^14.0.0",
          "yaml": "^2.5.0"
      - loses: remote
        text: |
          "express": "^5.0.0",
          "marked": "^14.0.0",
          "yaml": "^14.0.0"
