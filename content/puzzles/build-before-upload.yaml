title: Nothing to upload yet
tier: 3
concepts: [yaml-config, order-matters, reading-the-base]
path: .github/workflows/ci.yml

base: |
  on: push
  jobs:
    test:
      runs-on: ubuntu-latest
      strategy:
        matrix:
          node: [18, 20]
      steps:
        - uses: actions/checkout@v4
        - uses: actions/setup-node@v4
          with:
            node-version: ${{ matrix.node }}
        - run: npm ci && npm test

local:
  branch: main
  message: Test on Node 22, drop Node 18, and build dist/ in CI
  text: |
    on: push
    jobs:
      test:
        runs-on: ubuntu-latest
        strategy:
          matrix:
            node: [20, 22]
        steps:
          - uses: actions/checkout@v4
          - uses: actions/setup-node@v4
            with:
              node-version: ${{ matrix.node }}
          - run: npm ci && npm test
          - run: npm run build

remote:
  branch: ci/keep-output
  message: Test on Node 22, and upload dist/ at the end of a run
  text: |
    on: push
    jobs:
      test:
        runs-on: ubuntu-latest
        strategy:
          matrix:
            node: [18, 20, 22]
        steps:
          - uses: actions/checkout@v4
          - uses: actions/setup-node@v4
            with:
              node-version: ${{ matrix.node }}
          - run: npm ci && npm test
          - run: ./scripts/upload.sh dist/

checks:
  - name: the tests run on Node 20 and 22 only
    for: local
    run: file.data.jobs.test.strategy.matrix.node.map(Number).sort()
    expect: [20, 22]
  - name: dist/ is built
    for: local
    run: file.data.jobs.test.steps.flatMap((step) => step.run?.match(/npm run build/g) ?? [])
    expect: [npm run build]
  - name: dist/ is uploaded
    for: remote
    run: file.data.jobs.test.steps.flatMap((step) => step.run?.match(/upload\.sh +dist/g) ?? []).length
    expect: 1
  - name: the build comes before the upload
    for: merge
    run: file.data.jobs.test.steps.flatMap((step) => step.run?.match(/run build|upload\.sh/g) ?? [])
    expect: [run build, upload.sh]

answers:
  - accepted: [local]
    hint: Did anybody ask for Node 18, or was it just there already?
    why: >-
      Both branches add Node 22, and main also drops Node 18. The 18 in ci/keep-output is only left
      over from the base, so main's list does everything that either branch wanted.
  - accepted: [both-local-first]
    hint: Steps run from the top. What does each one need to be there already?
    why: >-
      Both steps are wanted. The build from main has to make `dist/` before the step from
      ci/keep-output can upload it.
