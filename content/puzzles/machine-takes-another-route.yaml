title: Another way round
tier: 2
concepts: [machine-resolution, order-matters]
path: src/colour.js

base: |
  export function toRgb(input) {
    let hex = input.trim();
    return [0, 2, 4].map((at) =>
      parseInt(hex.slice(at, at + 2), 16),
    );
  }

local:
  branch: main
  message: "Accept colours written with a leading #"
  text: |
    export function toRgb(input) {
      let hex = input.trim();
      if (hex[0] === '#') hex = hex.slice(1);
      return [0, 2, 4].map((at) =>
        parseInt(hex.slice(at, at + 2), 16),
      );
    }

remote:
  branch: feature/short-hex
  message: "Accept three-digit colours: f80 means ff8800"
  text: |
    export function toRgb(input) {
      let hex = input.trim();
      if (hex.length === 3) {
        hex = hex.replace(/./g, (d) => d + d);
      }
      return [0, 2, 4].map((at) =>
        parseInt(hex.slice(at, at + 2), 16),
      );
    }

checks:
  - name: "#ff8800 is read as orange"
    for: local
    run: "toRgb('#ff8800')"
    expect: [255, 136, 0]
  - name: f80 is read as orange
    for: remote
    run: "toRgb('f80')"
    expect: [255, 136, 0]
  - name: "#08f is read as blue"
    for: merge
    run: "toRgb('#08f')"
    expect: [0, 136, 255]
  - name: six plain digits still work
    for: merge
    run: "toRgb('102030')"
    expect: [16, 32, 48]

answers:
  - accepted: [both-local-first]
    proposal: &proposal |
      if (hex.length <= 4) {
        hex = hex.replace(/\w/g, (d) => d + d);
      }
      hex = hex.replace('#', '');
    solutions: [*proposal]
    hint: Follow `#f80` through the code, one line at a time.
    why: >-
      As the branches wrote them, main's line must remove the `#` before feature/short-hex counts
      three digits. The machine's proposal is right in the other order, because it allows for the
      extra character and doubles only the digits. Judge a proposal by what it does.
