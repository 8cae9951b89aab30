title: Levels in order
tier: 3
concepts: [enums, order-matters, superset]
path: src/log.ts

base: |
  export enum Level {
    Info,
    Warn,
  }

  export class Logger {
    readonly lines: string[] = [];

    constructor(private readonly least: Level) {}

    log(level: Level, text: string): void {
      if (level < this.least) return;
      const name = Level[level];
      const tag = name;
      this.lines.push(`${tag} ${text}`);
    }
  }

local:
  branch: main
  message: Add Fatal, the most severe level of all; print tags in capitals
  text: |
    export enum Level {
      Info,
      Warn,
      Fatal,
    }

    export class Logger {
      readonly lines: string[] = [];

      constructor(private readonly least: Level) {}

      log(level: Level, text: string): void {
        if (level < this.least) return;
        const name = Level[level];
        const tag = name.toUpperCase();
        this.lines.push(`${tag} ${text}`);
      }
    }

remote:
  branch: feature/error-level
  message: Add Error, above Warn; print tags in capitals, padded to five
  text: |
    export enum Level {
      Info,
      Warn,
      Error,
    }

    export class Logger {
      readonly lines: string[] = [];

      constructor(private readonly least: Level) {}

      log(level: Level, text: string): void {
        if (level < this.least) return;
        const name = Level[level];
        const tag = name.toUpperCase().padEnd(5);
        this.lines.push(`${tag} ${text}`);
      }
    }

checks:
  - name: no level is above Fatal
    for: local
    run: "Object.values(Level).filter((level) => typeof level === 'number' && level >= Level.Fatal).map((level) => Level[level])"
    expect: ["Fatal"]
  - name: Error is above Warn
    for: remote
    run: "Level.Error > Level.Warn"
    expect: true
  - name: tags are in capitals
    for: local
    run: |
      const logger = new Logger(Level.Info);
      logger.log(Level.Fatal, 'no disk');
      logger.lines
    expect: ["FATAL no disk"]
  - name: short tags are padded
    for: remote
    run: |
      const logger = new Logger(Level.Warn);
      logger.log(Level.Info, 'started');
      logger.log(Level.Warn, 'slow');
      logger.lines
    expect: ["WARN  slow"]

answers:
  - accepted: [both-remote-first]
    hint: "`log` compares levels with `<`. Where do their numbers come from?"
    why: >-
      Members are numbered from the top, and main wants `Fatal` above every other level, so it
      goes last. In the other order, a logger that is set to `Error` would drop fatal messages.
  - accepted: [remote]
    hint: Compare each side with the base. Does one do all that the other does?
    why: >-
      Both branches print the tag in capitals, and feature/error-level also pads it.
