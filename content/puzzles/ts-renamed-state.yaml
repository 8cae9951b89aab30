title: A state with a new name
tier: 4
concepts: [unions, rename, same-line]
path: src/jobs.ts

base: |
  export type Job =
    | { state: 'queued' }
    | { state: 'running'; percent: number }
    | { state: 'done' };

  export function start(percent: number): Job {
    return { state: 'running', percent };
  }

  export function countBusy(jobs: Job[]): number {
    const busy = ['running'];
    return jobs.filter((job) =>
      busy.includes(job.state),
    ).length;
  }

  export function label(job: Job): string {
    switch (job.state) {
      case 'queued':
        return 'Waiting';
      case 'running':
        return 'Working';
      case 'done':
        return 'Finished';
    }
  }

local:
  branch: main
  message: Rename the running state to active
  text: |
    export type Job =
      | { state: 'queued' }
      | { state: 'active'; percent: number }
      | { state: 'done' };

    export function start(percent: number): Job {
      return { state: 'active', percent };
    }

    export function countBusy(jobs: Job[]): number {
      const busy = ['active'];
      return jobs.filter((job) =>
        busy.includes(job.state),
      ).length;
    }

    export function label(job: Job): string {
      switch (job.state) {
        case 'queued':
          return 'Waiting';
        case 'active':
          return 'Working';
        case 'done':
          return 'Finished';
      }
    }

remote:
  branch: feature/progress
  message: "Queued jobs count as busy too; label a job at work with its percentage, as in \"40%\""
  text: |
    export type Job =
      | { state: 'queued' }
      | { state: 'running'; percent: number }
      | { state: 'done' };

    export function start(percent: number): Job {
      return { state: 'running', percent };
    }

    export function countBusy(jobs: Job[]): number {
      const busy = ['queued', 'running'];
      return jobs.filter((job) =>
        busy.includes(job.state),
      ).length;
    }

    export function label(job: Job): string {
      switch (job.state) {
        case 'queued':
          return 'Waiting';
        case 'running':
          return `${job.percent}%`;
        case 'done':
          return 'Finished';
      }
    }

checks:
  - name: an active job is busy
    for: local
    run: "countBusy([{ state: 'active', percent: 40 }])"
    expect: 1
  - name: an active job has a label
    for: local
    run: "typeof label({ state: 'active', percent: 40 })"
    expect: "string"
  - name: the old name has no label any more
    for: local
    run: "label({ state: 'running', percent: 40 }) === undefined"
    expect: true
  - name: the old name is not busy any more
    for: local
    run: "countBusy([{ state: 'running', percent: 40 }])"
    expect: 0
  - name: a queued job is busy
    for: remote
    run: "countBusy([{ state: 'queued' }])"
    expect: 1
  - name: a job at work shows its percentage
    for: remote
    run: "[label(start(40)), label(start(75))]"
    expect: ["40%", "75%"]
  - name: a finished job is as before
    for: merge
    run: "[countBusy([{ state: 'done' }]), label({ state: 'done' })]"
    expect: [0, "Finished"]

answers:
  - accepted: []
    solutions:
      - |
        const busy = ['queued', 'active'];
      - |
        const busy: Job['state'][] = [
          'active',
          'queued',
        ];
    mistakes:
      - loses: local
        text: |
          const busy = ['queued', 'running', 'active'];
      - loses: remote
        text: |
          const busy: string[] = ['active'];
    hint: Which states can a job have after the merge?
    why: >-
      feature/progress added `'queued'` to the list, and main renamed the state beside it. The
      list is only a `string[]`, so the compiler would not notice the old name here.
  - accepted: []
    solutions:
      - |
        case 'active':
          return `${job.percent}%`;
      - |
        case 'active': {
          const { percent } = job;
          return percent + '%';
        }
    mistakes:
      - loses: local
        text: |
          case 'running':
            return job.percent + '%';
      - loses: remote
        text: |
          case 'active':
            return `${job.percent}`;
    hint: "One branch changed the `case` line, and the other what it returns."
    why: >-
      Take the name from main and the label from feature/progress. No job is `running` any more,
      so a case with that name would never be reached.
