title: Two lists in pyproject.toml
tier: 4
concepts: [same-line, version-bump]
path: pyproject.toml

base: |
  [project]
  name = "forecast"
  requires-python = ">=3.9"
  version = "1.4.0"
  dependencies = ["click"]

  [project.scripts]
  forecast = "forecast.cli:main"

local:
  branch: main
  message: Need Python 3.12, for its type syntax; depend on rich
  text: |
    [project]
    name = "forecast"
    requires-python = ">=3.12"
    version = "1.4.0"
    dependencies = ["click", "rich"]

    [project.scripts]
    forecast = "forecast.cli:main"

remote:
  branch: feature/fetch
  message: Need Python 3.11, for tomllib; depend on httpx
  text: |
    [project]
    name = "forecast"
    requires-python = ">=3.11"
    version = "1.4.0"
    dependencies = ["click", "httpx"]

    [project.scripts]
    forecast = "forecast.cli:main"

checks:
  - name: Python 3.12 is the oldest allowed
    for: local
    run: file.data.project['requires-python'].match(/3\.\d+/)[0]
    expect: "3.12"
  - name: no Python older than 3.11 is allowed
    for: remote
    run: Number(file.data.project['requires-python'].match(/3\.(\d+)/)[1]) >= 11
    expect: true
  - name: rich is a dependency
    for: local
    run: file.data.project.dependencies.includes('rich')
    expect: true
  - name: httpx is a dependency
    for: remote
    run: file.data.project.dependencies.includes('httpx')
    expect: true
  - name: click is listed once
    for: merge
    run: file.data.project.dependencies.filter((name) => name === 'click').length
    expect: 1

answers:
  - accepted: [local]
    hint: Which lowest version has everything that both branches need?
    why: >-
      Python 3.12, which main needs, also has the `tomllib` that feature/fetch needs. A key may
      stand only once in TOML, so keeping both is an error.
  - accepted: []
    solutions:
      - |
        dependencies = ["click", "httpx", "rich"]
      - |
        dependencies = [
            "click",
            "rich",
            "httpx",
        ]
    mistakes:
      - loses: local
        text: |
          dependencies = ["httpx", "click"]
      - loses: remote
        text: |
          dependencies = ["rich", "click"]
    hint: Which packages does the merged program import?
    why: >-
      main added `rich` and feature/fetch added `httpx` to the same list. The key may stand only
      once, so type one list with all three packages.
