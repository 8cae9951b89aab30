id: lock-files
title: Lock files
summary: Resolve the manifest, and generate the rest.
body:
  - in:
      javascript: >-
        You write the **manifest**, `package.json`, which says what the project needs. From it npm writes the **lock file**,
        `package-lock.json`, with the exact version of each package, and of all that those need in turn.
      python: >-
        You write the **manifest**, `pyproject.toml`, which says what the project needs. From it a tool such as Poetry writes the
        **lock file**, `poetry.lock`, with the exact version of each package, and of all that those need in turn.
  - >-
    When two branches each add a package, both files may conflict. Do not pick lines in the lock file. Its entries
    depend on each other, and a mixture can describe a set of packages that was never worked out, and does not fit together.
  - question: Each branch added one package. What happens if you take main's lock file, and commit it as it is?
    options:
      - { text: All is well, reply: "That file has never heard of the other branch's package." }
      - { text: It disagrees with the manifest, right: true, reply: "A strict install, as on a build server, then refuses to run." }
  - >-
    Resolve the manifest first, like any other file. Then take either side's lock file, to be rid of the markers and keep
    its versions, and let the tool **generate it again**.
  - in:
      javascript:
        code: |
          # resolve package.json, and then
          git checkout --ours package-lock.json
          npm install --package-lock-only
          git add package.json package-lock.json
      python:
        code: |
          # resolve pyproject.toml, and then
          git checkout --ours poetry.lock
          poetry lock
          git add pyproject.toml poetry.lock
  - question: Why does the manifest come first?
    options:
      - { text: Git insists on it, reply: "Git takes the files in any order." }
      - { text: The tool reads it, right: true, reply: "With markers in it, the tool cannot tell what you need." }
  - The same goes for any file that a program writes. Merge what it is made from, and make it again.
puzzles: [whole-two-new-packages]
takeaway: Never merge a generated file by hand. Resolve its source, and generate it again.
