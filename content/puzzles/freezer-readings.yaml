title: Below zero
tier: 3
concepts: [bug-fix, order-matters, comments]
path: src/readings.js

base: |
  export function summary(readings) {
    let values = [...readings];
    if (values.length === 0) return null;

    let peak = 0;
    for (const value of values) {
      if (value > peak) peak = value;
    }
    return { count: values.length, peak };
  }

local:
  branch: main
  message: Skip broken readings; fix the peak when all are below zero
  text: |
    // Summarises a day of freezer readings.
    export function summary(readings) {
      let values = [...readings];
      values = values.filter(Number.isFinite);
      if (values.length === 0) return null;

      const peak = Math.max(...values);
      return { count: values.length, peak };
    }

remote:
  branch: feature/csv-input
  message: Accept readings as text; replace the peak loop with an expression
  text: |
    // All readings are in degrees Celsius.
    export function summary(readings) {
      let values = [...readings];
      values = values.map((v) => parseFloat(v));
      if (values.length === 0) return null;

      const peak = values.reduce(
        (best, value) => Math.max(best, value),
        0,
      );
      return { count: values.length, peak };
    }

checks:
  - name: broken readings are skipped
    for: local
    run: "summary([2, NaN, 4, null])"
    expect: { count: 2, peak: 4 }
  - name: the peak can be below zero
    for: local
    run: "summary([-20, -17, -19]).peak"
    expect: -17
  - name: readings may be text
    for: remote
    run: "summary(['3.5', '1'])"
    expect: { count: 2, peak: 3.5 }
  - name: text that is not a number is skipped
    for: merge
    run: "summary(['2', 'error'])"
    expect: { count: 1, peak: 2 }
  - name: a comment stands above summary
    for: local
    run: |
      /(\/\/.*|\*\/)\s*export (async )?function summary\b/.test(file.text)
    expect: true

answers:
  - accepted: [local, remote, both-local-first, both-remote-first]
    hint: Does either comment contradict the code?
    why: >-
      Both comments are true of the merged function, so either or both can stay.
  - accepted: [both-remote-first]
    hint: "`Number.isFinite('3.5')` is false. What does the filter need to be given?"
    why: >-
      Parse the text as feature/csv-input does, then drop what is not a number as main does.
      Filtering first throws away every reading that came as text.
  - accepted: [local]
    hint: Try the readings -20 and -17 on each side.
    why: >-
      feature/csv-input rewrote the loop but still starts from 0, so it kept the bug. The line from
      main fixes it, and is an expression too.
