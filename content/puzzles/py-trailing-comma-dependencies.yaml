title: The missing comma
tier: 4
concepts: [independent-additions]
path: pyproject.toml

base: |
  [project]
  name = "blog"
  dependencies = [
      "flask>=3.0"
  ]

  [project.scripts]
  serve = "blog.server:main"

local:
  branch: main
  message: Add a build command, and markdown to render posts
  text: |
    [project]
    name = "blog"
    dependencies = [
        "flask>=3.0",
        "markdown>=3.6"
    ]

    [project.scripts]
    build = "blog.build:main"
    serve = "blog.server:main"

remote:
  branch: feature/config
  message: Add a check command, and pyyaml to read the settings
  text: |
    [project]
    name = "blog"
    dependencies = [
        "flask>=3.0",
        "pyyaml>=6.0"
    ]

    [project.scripts]
    check = "blog.settings:check"
    serve = "blog.server:main"

checks:
  - name: markdown is a dependency
    for: local
    run: file.data.project.dependencies.includes('markdown>=3.6')
    expect: true
  - name: pyyaml is a dependency
    for: remote
    run: file.data.project.dependencies.includes('pyyaml>=6.0')
    expect: true
  - name: flask is listed once
    for: merge
    run: file.data.project.dependencies.filter((name) => name === 'flask>=3.0').length
    expect: 1
  - name: there is a build command
    for: local
    run: file.data.project.scripts.build
    expect: blog.build:main
  - name: there is a check command
    for: remote
    run: file.data.project.scripts.check
    expect: blog.settings:check

answers:
  - accepted: []
    hint: You need three packages here, each once. Where does the list want commas?
    why: >-
      Both new packages are wanted, but taking both repeats `flask` and leaves a comma out. Type the
      three lines with a comma between each two. TOML allows one after the last too, and that makes
      the next such conflict a matter of keeping both.
    solutions:
      - |
        "flask>=3.0",
        "markdown>=3.6",
        "pyyaml>=6.0",
      - |
        "flask>=3.0",
        "pyyaml>=6.0",
        "markdown>=3.6"
    mistakes:
      - loses: local
        text: |
          "flask>=3.0",
          "markdown>=6.0",
          "pyyaml>=6.0"
      - loses: remote
        text: |
          "flask>=3.0",
          "markdown>=3.6",
          "yaml>=6.0"
  - accepted: [both-local-first, both-remote-first]
    hint: Does either command get in the way of the other?
    why: >-
      Each branch adds a command of its own, so keep both. The keys of a TOML table need no commas,
      and may stand in either order.
