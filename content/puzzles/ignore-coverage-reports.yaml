title: Two ways to ignore a folder
tier: 1
concepts: [same-intent]
path: .gitignore

base: |
  # Installed packages
  node_modules/

  # Made by the build and the tests
  dist/

  # Settings for this computer only
  .env

local:
  branch: main
  message: Keep the coverage report out of the repository
  text: |
    # Installed packages
    node_modules/

    # Made by the build and the tests
    dist/
    coverage/

    # Settings for this computer only
    .env

remote:
  branch: chore/tidy-status
  message: Stop the coverage folder showing up in git status
  text: |
    # Installed packages
    node_modules/

    # Made by the build and the tests
    dist/
    /coverage

    # Settings for this computer only
    .env

checks:
  - name: the coverage folder is ignored
    for: local
    run: |
      const rule = /^(\*\*\/|\/)?coverage(\/\*{0,2}|\*)?$/;
      file.text.split('\n').some((line) => rule.test(line.trim())) ? 'ignored' : 'not ignored'
    expect: ignored
  - name: no rule brings an ignored file back
    for: remote
    run: file.text.match(/^!.*/gm) ?? []
    expect: []

answers:
  - accepted: [local, remote, both-local-first, both-remote-first]
    hint: The report is in a folder named coverage at the top of the project. Which patterns match it?
    why: >-
      `coverage/` matches a folder of that name anywhere, and `/coverage` matches it at the top of
      the project. Either hides the report, and overlapping ignore rules do no harm.
