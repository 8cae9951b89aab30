title: False is an answer
tier: 2
concepts: [null-check, superset]
path: src/survey.ts

base: |
  export interface Options {
    placeholder: string;
  }

  export function show(
    answer: number | boolean | undefined,
    { placeholder }: Options,
  ): string {
    const shown = answer || placeholder;
    return String(shown);
  }

local:
  branch: main
  message: Show an answer of 0 as it is
  text: |
    export interface Options {
      placeholder: string;
    }

    export function show(
      answer: number | boolean | undefined,
      { placeholder }: Options,
    ): string {
      const shown =
        answer === 0 ? 0 : answer || placeholder;
      return String(shown);
    }

remote:
  branch: fix/blank-answers
  message: Show the placeholder only when the answer is missing
  text: |
    export interface Options {
      placeholder: string;
    }

    export function show(
      answer: number | boolean | undefined,
      { placeholder }: Options,
    ): string {
      const shown = answer ?? placeholder;
      return String(shown);
    }

checks:
  - name: "0 is shown"
    for: local
    run: "show(0, { placeholder: '-' })"
    expect: "0"
  - name: false is shown
    for: remote
    run: "show(false, { placeholder: '-' })"
    expect: "false"
  - name: a missing answer gets the placeholder
    for: merge
    run: "show(undefined, { placeholder: 'n/a' })"
    expect: "n/a"
  - name: other answers are unchanged
    for: merge
    run: "[7, true].map((answer) => show(answer, { placeholder: '-' }))"
    expect: ["7", "true"]

answers:
  - accepted: [remote]
    hint: "Read the type of `answer`. Which of its values does `||` pass over?"
    why: >-
      `??` falls back only for `null` and `undefined`, so the line from fix/blank-answers keeps
      the 0 that main wanted, and `false` too. The line from main still hides `false`.
