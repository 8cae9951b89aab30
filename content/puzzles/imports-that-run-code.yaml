title: Imports run in order
tier: 3
concepts: [imports, order-matters]
path: src/theme.js

base: |
  // Each of these writes into the palette
  // as it loads. The last one to write wins.
  import './themes/print.js';

  import { palette } from './palette.js';
  import { darken, fade } from './shades.js';

  export function button() {
    return {
      fill: palette.accent,
      text: palette.ink,
      shadow: fade(palette.paper),
    };
  }

local:
  branch: main
  message: Load the brand colours over any defaults; shades.js has moved to colour/
  text: |
    // Each of these writes into the palette
    // as it loads. The last one to write wins.
    import './themes/print.js';
    import './themes/brand.js';

    import { palette } from './palette.js';
    import { fade } from './colour/shades.js';

    export function button() {
      return {
        fill: palette.accent,
        text: palette.ink,
        shadow: fade(palette.paper),
      };
    }

remote:
  branch: feature/default-theme
  message: Load a default for every colour; drop the unused darken import
  text: |
    // Each of these writes into the palette
    // as it loads. The last one to write wins.
    import './themes/print.js';
    import './themes/defaults.js';

    import { palette } from './palette.js';
    import { fade } from './shades.js';

    export function button() {
      return {
        fill: palette.accent,
        text: palette.ink,
        shadow: fade(palette.paper),
      };
    }

modules:
  ./palette.js: |
    export const palette = {};
  ./themes/print.js: |
    import { palette } from './palette.js';
    palette.paper = 'white';
  ./themes/brand.js: |
    import { palette } from './palette.js';
    palette.accent = 'brand orange';
  ./themes/defaults.js: |
    import { palette } from './palette.js';
    Object.assign(palette, { accent: 'default blue', ink: 'default black' });
  ./shades.js: |
    export const darken = (colour) => `dark ${colour}`;
    export const fade = (colour) => `faded ${colour}`;
  ./colour/shades.js: |
    export const darken = (colour) => `dark ${colour}`;
    export const fade = (colour) => `faded ${colour}`;

checks:
  - name: a brand colour wins over a default
    for: local
    run: button().fill
    expect: brand orange
  - name: a colour that the brand leaves out has a default
    for: remote
    run: button().text
    expect: default black
  - name: shades.js is imported from its new place
    for: local
    run: |
      [...new Set(file.text.match(/[\w./]*shades\.js/g))]
    expect: [./colour/shades.js]
  - name: darken is not imported
    for: remote
    run: file.text.match(/\bdarken\b/g) ?? []
    expect: []
  - name: the shadow is faded
    for: merge
    run: button().shadow
    expect: faded white

answers:
  - accepted: [both-remote-first]
    hint: These imports bring in no names. What happens when both files set the same colour?
    why: >-
      Imports run from the top, and the last write wins. The defaults from feature/default-theme
      must load first, so that main's brand colours replace them.
  - accepted: [local]
    hint: After the merge, where is shades.js?
    why: >-
      Both branches drop `darken`, and only main has the new path. The line from
      feature/default-theme points at a file that has moved.
