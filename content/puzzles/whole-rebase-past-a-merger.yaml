title: A commit for a file that main folded away
tier: 5
concepts: [long-rebase, deleted-file]
operation: rebase
base:
  damage.js: |
    export function damage(attack, armour) {
      return attack - armour;
    }
  fight.js: |
    import { damage } from './damage.js';

    export function hit(hero, attack) {
      return hero.health - damage(attack, hero.armour);
    }
  rules.js: |
    export const MAX_HEALTH = 100;

    export function heal(health, potion) {
      return health + potion;
    }

    export const isAlive = (health) => health > 0;
local:
  branch: main
  message: Keep all rules in rules.js, and let potions heal double
  files:
    damage.js: null
    fight.js: |
      import { damage } from './rules.js';

      export function hit(hero, attack) {
        return hero.health - damage(attack, hero.armour);
      }
    rules.js: |
      export const MAX_HEALTH = 100;

      export function heal(health, potion) {
        return health + potion * 2;
      }

      export const isAlive = (health) => health > 0;

      export function damage(attack, armour) {
        return attack - armour;
      }
remote:
  branch: fix/limits
  commits:
    - message: Never heal above the maximum
      files:
        rules.js: |
          export const MAX_HEALTH = 100;

          export function heal(health, potion) {
            return Math.min(MAX_HEALTH, health + potion);
          }

          export const isAlive = (health) => health > 0;
    - message: Never let the damage fall below zero
      files:
        damage.js: |
          export function damage(attack, armour) {
            return Math.max(0, attack - armour);
          }
checks:
  - name: a potion heals double
    for: local
    file: rules.js
    run: heal(10, 5)
    expect: 20
  - name: health stops at the maximum
    for: remote
    file: rules.js
    run: heal(95, 20)
    expect: 100
  - name: armour softens a hit
    for: local
    file: fight.js
    run: "hit({ health: 50, armour: 2 }, 7)"
    expect: 45
  - name: a weak hit does not heal
    for: remote
    commit: 2
    file: fight.js
    run: "hit({ health: 50, armour: 9 }, 2)"
    expect: 50
answers:
  - file: rules.js
    solutions:
      - |2
          return Math.min(MAX_HEALTH, health + potion * 2);
      - |2
          const healed = health + 2 * potion;
          return Math.min(healed, MAX_HEALTH);
    why: main doubles the potion, and this commit caps the result. The cap goes around the doubled sum.
    hint: Which has to happen last, so that both messages stay true?
  - file: damage.js
    edits:
      - file: rules.js
        replaces: "  return attack - armour;"
        text: "  return Math.max(0, attack - armour);"
    why: main moved `damage` into rules.js, so this commit's fix has to be made there.
    hint: Where does fight.js get `damage` from now?
