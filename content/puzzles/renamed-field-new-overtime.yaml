title: Overtime at the old rate
tier: 4
concepts: [rename, reading-the-base]
path: src/payroll.js

base: |
  export function pay(shift) {
    const { hours } = shift;
    let sum = hours * shift.rate;
    return Math.round(sum * 100) / 100;
  }

  export function slip(shift) {
    const detail = `${shift.rate} an hour`;
    return `${shift.hours} h, ${detail}`;
  }

local:
  branch: main
  message: Shifts now carry hourly in place of rate
  text: |
    export function pay(shift) {
      const { hours } = shift;
      let sum = hours * shift.hourly;
      return Math.round(sum * 100) / 100;
    }

    export function slip(shift) {
      const detail = `${shift.hourly} an hour`;
      return `${shift.hours} h, ${detail}`;
    }

remote:
  branch: feature/overtime
  message: Pay hours past 8 at 1.5 times; slips show the pay, not the rate
  text: |
    export function pay(shift) {
      const { hours } = shift;
      let sum = hours * shift.rate;
      const over = Math.max(0, hours - 8);
      sum += over * shift.rate * 0.5;
      return Math.round(sum * 100) / 100;
    }

    export function slip(shift) {
      const detail = `${pay(shift)} earned`;
      return `${shift.hours} h, ${detail}`;
    }

checks:
  - name: pay is worked out from hourly
    for: local
    run: "pay({ hours: 6, hourly: 20 })"
    expect: 120
  - name: hours past 8 are paid at 1.5 times
    for: remote
    run: "pay({ hours: 10, hourly: 20, rate: 20 })"
    expect: 220
  - name: overtime is worked out from hourly too
    for: merge
    run: "pay({ hours: 9, hourly: 10 })"
    expect: 95
  - name: a slip shows the pay
    for: remote
    run: "slip({ hours: 4, hourly: 20, rate: 20 })"
    expect: "4 h, 80 earned"

answers:
  - accepted: []
    solutions:
      - |
        let sum = hours * shift.hourly;
        const over = Math.max(0, hours - 8);
        sum += over * shift.hourly * 0.5;
      - |
        const over = hours > 8 ? hours - 8 : 0;
        const sum = (hours + over / 2) * shift.hourly;
    mistakes:
      - loses: local
        text: |
          let sum = hours * shift.hourly;
          const over = Math.max(0, hours - 8);
          sum += over * shift.rate * 0.5;
      - loses: remote
        text: |
          let sum = hours * shift.hourly;
          const over = Math.max(0, hours - 8);
          sum += over * shift.hourly * 1.5;
    hint: Count the uses of `rate`. How many of them could main have known about?
    why: >-
      main renamed the one use of `rate` that it could see, and feature/overtime added another. Keep
      the overtime and carry the rename into it, since a missing field turns the whole sum into
      `NaN`.
  - accepted: [remote]
    hint: Is there anything left to rename in the new wording?
    why: >-
      feature/overtime's line no longer reads the field at all, so main's rename has nothing to do
      here.
