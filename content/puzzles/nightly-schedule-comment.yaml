title: What the schedule means
tier: 1
concepts: [comments, yaml-config]
path: .github/workflows/backup.yml

base: |
  name: Backup
  on:
    schedule:
      - cron: '30 2 * * *'
  jobs:
    backup:
      runs-on: ubuntu-latest
      steps:
        - uses: actions/checkout@v4
        - run: ./scripts/backup.sh

local:
  branch: main
  message: Explain the backup schedule
  text: |
    name: Backup
    on:
      schedule:
        # Runs every night at 02:30 UTC.
        - cron: '30 2 * * *'
    jobs:
      backup:
        runs-on: ubuntu-latest
        steps:
          - uses: actions/checkout@v4
          - run: ./scripts/backup.sh

remote:
  branch: docs/cron
  message: Say when the backup runs, for people who cannot read cron
  text: |
    name: Backup
    on:
      schedule:
        # Minute 30, hour 2, every day.
        - cron: '30 2 * * *'
    jobs:
      backup:
        runs-on: ubuntu-latest
        steps:
          - uses: actions/checkout@v4
          - run: ./scripts/backup.sh

checks:
  - name: the backup runs once a night, at 02:30
    for: local
    run: file.data.on.schedule.map((entry) => entry.cron)
    expect: ["30 2 * * *"]
  - name: the job still runs the backup script
    for: remote
    run: file.data.jobs.backup.steps[1].run
    expect: ./scripts/backup.sh
  - name: a comment explains the schedule
    for: local
    run: |
      /#.*\w/.test(file.text)
    expect: true

answers:
  - accepted: [local, remote, both-local-first, both-remote-first]
    hint: >-
      What does a line that starts with # do in YAML?
    why: >-
      Both branches add a true comment in the same place. YAML ignores comments, so the schedule is
      the same whichever you keep.
