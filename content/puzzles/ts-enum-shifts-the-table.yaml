title: The enum moved under the table
tier: 4
concepts: [clean-but-broken, enums]
path: src/priority.ts

base: |
  export enum Priority {
    Low,
    High,
  }

  export function worst(all: Priority[]): Priority {
    return Math.max(...all);
  }

local:
  branch: main
  message: Add Medium, which ranks between Low and High
  text: |
    export enum Priority {
      Low,
      Medium,
      High,
    }

    export function worst(all: Priority[]): Priority {
      return Math.max(...all);
    }

remote:
  branch: feature/on-call
  message: Wake the engineer on call for High tickets only
  text: |
    export enum Priority {
      Low,
      High,
    }

    const WAKES = [false, true];

    export function wakes(p: Priority): boolean {
      return WAKES[p];
    }

    export function worst(all: Priority[]): Priority {
      return Math.max(...all);
    }

checks:
  - name: Medium ranks between Low and High
    for: local
    run: |
      const { Low, Medium, High } = Priority;
      [worst([Low, Medium]), worst([Medium, High])].map((p) => Priority[p]).concat(Priority[Low])
    expect: ["Medium", "High", "Low"]
  - name: a High ticket wakes the engineer
    for: remote
    run: "wakes(Priority.High)"
    expect: true
  - name: a Low ticket does not
    for: remote
    run: "wakes(Priority.Low)"
    expect: false
  - name: a Medium ticket does not
    for: merge
    run: "wakes(Priority.Medium)"
    expect: false

answers:
  - accepted: []
    replaces: |2
        Medium,
        High,
      }

      const WAKES = [false, true];
    solutions:
      - |2
          Medium,
          High,
        }

        const WAKES: Record<Priority, boolean> = {
          [Priority.Low]: false,
          [Priority.Medium]: false,
          [Priority.High]: true,
        };
      - |2
          Medium,
          High,
        }

        const WAKES = [false, false, true];
    mistakes:
      - loses: local
        text: |2
            High,
            Medium,
          }

          const WAKES = [false, true, false];
      - loses: remote
        text: |2
            Medium,
            High,
          }

          const WAKES = [false, true, false];
    hint: "Which number did `High` have when the table was written, and which has it now?"
    why: >-
      feature/on-call wrote a table that is indexed by the enum, and main then moved `High` from 1
      to 2. The merge compiles, but wakes the engineer for `Medium` and not for `High`. Give the
      table a row for each member. Keyed by name, as a `Record`, it survives the next change.
