title: The constructor takes options
tier: 4
concepts: [changed-signature, delete-vs-modify]
path: src/timers.ts

base: |
  export class Timer {
    readonly text: string;

    constructor(name: string, minutes: number) {
      this.text = `${name}: ${minutes} min`;
    }
  }

  export function session(): Timer[] {
    return [
      new Timer('Work', 25),
    ];
  }

  export function breaks(): Timer[] {
    return [
      new Timer('Long', 30),
      // The short break always comes last.
      new Timer('Short', 5),
    ];
  }

local:
  branch: main
  message: Timer takes an options object
  text: |
    export class Timer {
      readonly text: string;

      constructor({ name, minutes }: {
        name: string;
        minutes: number;
      }) {
        this.text = `${name}: ${minutes} min`;
      }
    }

    export function session(): Timer[] {
      return [
        new Timer({ name: 'Work', minutes: 25 }),
      ];
    }

    export function breaks(): Timer[] {
      return [
        new Timer({ name: 'Long', minutes: 30 }),
        // The short break always comes last.
        new Timer({ name: 'Short', minutes: 5 }),
      ];
    }

remote:
  branch: feature/deep-work
  message: Work for 50 minutes, and drop the long break
  text: |
    export class Timer {
      readonly text: string;

      constructor(name: string, minutes: number) {
        this.text = `${name}: ${minutes} min`;
      }
    }

    export function session(): Timer[] {
      return [
        new Timer('Work', 50),
      ];
    }

    export function breaks(): Timer[] {
      return [
        // The short break always comes last.
        new Timer('Short', 5),
      ];
    }

checks:
  - name: every timer has its name and its length
    for: local
    run: "[...session(), ...breaks()].filter(({ text }) => text.includes('undefined')).length"
    expect: 0
  - name: a session is 50 minutes of work
    for: remote
    run: "session().map(({ text }) => text)"
    expect: ["Work: 50 min"]
  - name: only the short break is left
    for: remote
    run: "breaks().map(({ text }) => text)"
    expect: ["Short: 5 min"]

answers:
  - accepted: []
    solutions:
      - |
        new Timer({ name: 'Work', minutes: 50 }),
      - |
        new Timer({
          minutes: 50,
          name: 'Work',
        }),
    mistakes:
      - loses: local
        text: |
          new Timer('Work', { minutes: 50 }),
      - loses: remote
        text: |
          new Timer({ minutes: 25, name: 'Work' }),
    hint: "How must `Timer` be called now, and with which number?"
    why: >-
      main changed how the constructor is called, and feature/deep-work changed the length. Write
      the 50 minutes in the new form.
  - accepted: [remote]
    hint: Did the branch that rewrote this line change what it means?
    why: >-
      main only moved the call to the new form. feature/deep-work dropped the long break on
      purpose, so there is no call left to convert.
