title: Hidden among the quotes
tier: 4
concepts: [formatting-vs-logic, same-line]
path: src/battery.js

base: |
  export function colour(level) {
    if (level <= 5) return "red";
    if (level <= 10) return "amber";
    return "green";
  }

  export function label(level, charging) {
    let text = `${level}%`;
    if (charging) {
      text = "Charging";
    }
    return text;
  }

local:
  branch: main
  message: Warn from 20 percent down; show the level while charging
  text: |
    export function colour(level) {
      if (level <= 5) return "red";
      if (level <= 20) return "amber";
      return "green";
    }

    export function label(level, charging) {
      let text = `${level}%`;
      if (charging) {
        text = `Charging, ${text}`;
      }
      return text;
    }

remote:
  branch: style/single-quotes
  message: Use single quotes, never double, for strings
  text: |
    export function colour(level) {
      if (level <= 5) return 'red';
      if (level <= 10) return 'amber';
      return 'green';
    }

    export function label(level, charging) {
      let text = `${level}%`;
      if (charging) {
        text = 'Charging';
      }
      return text;
    }

checks:
  - name: the warning starts at 20 percent
    for: local
    run: |
      [5, 6, 20, 21].map((level) => colour(level))
    expect: [red, amber, amber, green]
  - name: the level shows while charging
    for: local
    run: label(40, true)
    expect: Charging, 40%
  - name: no string has double quotes
    for: remote
    run: file.text.match(/"[^"\n]*"/g) ?? []
    expect: []

answers:
  - accepted: []
    hint: One branch changed every line and no behaviour. Find the one real change.
    why: >-
      style/single-quotes changed how the lines look, and main changed one number. Start from the
      reformatted lines and make main's change again: 10 becomes 20.
    solutions:
      - |
        if (level <= 5) return 'red';
        if (level <= 20) return 'amber';
        return 'green';
      - |
        if (level > 20) return 'green';
        return level > 5 ? 'amber' : 'red';
    mistakes:
      - loses: local
        text: |
          if (level <= 20) return 'red';
          if (level <= 10) return 'amber';
          return 'green';
      - loses: remote
        text: |
          if (level <= 5) return 'red';
          if (level <= 20) return "amber";
          return 'green';
  - accepted: [local]
    hint: Is there a double quote left in either line?
    why: >-
      main replaced the string with a template, so the double quotes that style/single-quotes came
      to remove are already gone. Its line meets both aims.
