title: An import from a file that moved
tier: 5
concepts: [renamed-file, several-files]
base:
  bread.js: |
    import { grams } from './units.js';

    // Amounts for one loaf, by the weight of flour.
    export function bread(flour) {
      return [
        `${grams(flour)} flour`,
        `${grams(flour / 50)} salt`,
      ];
    }
  units.js: |
    export const grams = (n) => `${n} g`;
    export const millilitres = (n) => `${n} ml`;
local:
  branch: feature/water
  message: List the water too
  files:
    bread.js: |
      import { grams, millilitres } from './units.js';

      // Amounts for one loaf, by the weight of flour.
      export function bread(flour) {
        return [
          `${grams(flour)} flour`,
          `${grams(flour / 50)} salt`,
          `${millilitres(flour * 0.7)} water`,
        ];
      }
remote:
  branch: main
  message: Move the recipes to a folder of their own
  files:
    bread.js: null
    recipes/bread.js: |
      import { grams } from '../units.js';

      // Amounts for one loaf, by the weight of flour.
      export function bread(flour) {
        return [
          `${grams(flour)} flour`,
          `${grams(flour / 50)} salt`,
        ];
      }
checks:
  - name: the water is listed
    for: local
    file: recipes/bread.js
    run: bread(500)[2]
    expect: 350 ml water
  - name: the moved recipe finds its units
    for: remote
    file: recipes/bread.js
    run: bread(500)[0]
    expect: 500 g flour
answers:
  - file: recipes/bread.js
    solutions:
      - |
        import { grams, millilitres } from '../units.js';
      - |
        import { grams } from '../units.js';
        import { millilitres } from '../units.js';
    why: The file now lies in recipes/, so it needs the path from main, with the second name from feature/water.
    hint: Where is this file now, and where is units.js?
