title: One file, two new names
tier: 5
concepts: [renamed-file, several-files]
base:
  CONTRIBUTING.md: |
    # Contributing
    Run the tests before you push.
  app.js: |
    import { toFahrenheit } from './utils.js';

    export const show = (c) => `${toFahrenheit(c)} °F`;
  utils.js: |
    export function toFahrenheit(celsius) {
      return (celsius * 9) / 5 + 32;
    }
local:
  branch: feature/tidy
  message: Give utils.js a name that says what it does
  files:
    app.js: |
      import { toFahrenheit } from './convertUnits.js';

      export const show = (c) => `${toFahrenheit(c)} °F`;
    convertUnits.js: |
      export function toFahrenheit(celsius) {
        return (celsius * 9) / 5 + 32;
      }
    utils.js: null
remote:
  branch: main
  message: Name files by the team's new rule
  files:
    CONTRIBUTING.md: |
      # Contributing
      Run the tests before you push.
      File names are in lower case, with hyphens.
    app.js: |
      import { toFahrenheit } from './convert-units.js';

      export const show = (c) => `${toFahrenheit(c)} °F`;
    convert-units.js: |
      export function toFahrenheit(celsius) {
        return (celsius * 9) / 5 + 32;
      }
    utils.js: null
checks:
  - name: the app shows Fahrenheit
    for: remote
    file: app.js
    run: show(100)
    expect: 212 °F
  - name: no file breaks the naming rule
    for: remote
    file: app.js
    run: import('./convertUnits.js').then(() => 'still there', () => 'gone')
    expect: gone
answers:
  - file: app.js
    accepted: [remote]
    why: Both names say what the file does, but only that of main follows the rule in CONTRIBUTING.md. The import has to match it.
    hint: One of the files that merged cleanly has a say in this.
  - file: utils.js
    accepted: [remote]
    why: The name from main meets the aims of both branches. A second copy would only drift apart from the first.
    hint: Which name does app.js import now?
