title: Two comments
tier: 1
concepts: [comments]
path: src/temperature.js

base: |
  export function toFahrenheit(celsius) {
    return celsius * 1.8 + 32;
  }

  export function isFreezing(celsius) {
    return celsius <= 0;
  }

local:
  branch: main
  message: Say what toFahrenheit does
  text: |
    // Converts Celsius to Fahrenheit.
    export function toFahrenheit(celsius) {
      return celsius * 1.8 + 32;
    }

    export function isFreezing(celsius) {
      return celsius <= 0;
    }

remote:
  branch: docs/temperature
  message: Add an example for toFahrenheit
  text: |
    // For example, 100 °C gives 212 °F.
    export function toFahrenheit(celsius) {
      return celsius * 1.8 + 32;
    }

    export function isFreezing(celsius) {
      return celsius <= 0;
    }

checks:
  - name: "0 °C is 32 °F"
    for: local
    run: "toFahrenheit(0)"
    expect: 32
  - name: "100 °C is 212 °F"
    for: remote
    run: "toFahrenheit(100)"
    expect: 212
  - name: a comment stands above toFahrenheit
    for: local
    run: |
      /(\/\/.*|\*\/)\s*export (async )?function toFahrenheit\b/.test(file.text)
    expect: true

answers:
  - accepted: [local, remote, both-local-first, both-remote-first]
    hint: Does either side change what the code does?
    why: >-
      Both branches added a comment in the same place, and git cannot choose between them. Both
      comments are true and the code is unchanged, so either one or both will do.
