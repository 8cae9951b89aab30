path: src/game/combat.js
branches: [feature/combat-balance, fix/damage-maths]

text: |
  export const MAX_HEALTH = 100;

  const WEAPONS = {
    dagger: 4,
    sword: 8,
  };

  export function damage(attack, target) {
    if (target.sleeping) return 0;
    const power = WEAPONS[attack.weapon];
    let hurt = power + (attack.bonus ?? 0);
    return hurt;
  }

  // Gives the new health of the hero
  export function drink(hero, potion) {
    let health = hero.health + potion.heals;
    return Math.min(health, MAX_HEALTH);
  }

  export function status(unit) {
    if (unit.health === 0) {
      return 'down';
    }
    return unit.health < 10 ? 'weak' : 'fit';
  }

checks:
  - name: a bonus adds to a weapon's damage
    run: "damage({ weapon: 'sword', bonus: 2 }, {})"
    expect: 10
  - name: a potion heals
    run: "drink({ health: 10 }, { heals: 20 })"
    expect: 30
  - name: healing stops at full health
    run: "drink({ health: MAX_HEALTH - 1 }, { heals: 20 }) - MAX_HEALTH"
    expect: 0
  - name: status follows health
    run: "[0, 1, 50].map((health) => status({ health }))"
    expect: [down, weak, fit]

variables:
  - name: unit
    renames: [fighter, actor, figure]
    notes: [Picks the portrait to draw, For heroes and monsters alike]
  - name: attack
    renames: [strike, blow, swing]
    notes: [Health lost to one hit, Changes nobody's state]

constants:
  - name: MAX_HEALTH
    values: [60, 75, 80, 120, 150, 200]
    notes: [A full health bar, Potions cannot go past this]

comments:
  - above: const WEAPONS = {
    notes: [Damage before any bonus, Tuned in play tests, Base power by weapon]

twins:
  - after: export function drink(hero, potion) {
    spellings:
      - if (!potion) return hero.health;
      - if (potion == null) return hero.health;
    messages: [allow for an empty potion slot, do nothing without a potion]
    check: { name: an empty potion slot changes nothing, run: "drink({ health: 10 }, null)", expect: 10 }

entries:
  - after: "dagger: 4,"
    options:
      - text: "axe: 10,"
        message: add the axe
        check: { name: an axe deals 10, run: "damage({ weapon: 'axe' }, {})", expect: 10 }
      - text: "bow: 6,"
        message: add the bow
        check: { name: a bow deals 6, run: "damage({ weapon: 'bow' }, {})", expect: 6 }
      - text: "spear: 7,"
        message: add the spear
        check: { name: a spear deals 7, run: "damage({ weapon: 'spear' }, {})", expect: 7 }

steps:
  - after: let hurt = power + (attack.bonus ?? 0);
    first:
      text: if (target.armour) hurt -= target.armour;
      message: let armour soak up damage
      check: { name: armour lessens damage, run: "damage({ weapon: 'sword' }, { armour: 3 })", expect: 5 }
    second:
      text: if (hurt < 1) hurt = 1;
      message: make every hit deal at least 1
      check:
        name: a cursed hit still deals 1
        run: "damage({ weapon: 'dagger', bonus: -6 }, {})"
        expect: 1
    together:
      name: a hit on heavy armour still deals 1
      run: "damage({ weapon: 'dagger' }, { armour: 9 })"
      expect: 1
    reason: Armour taken off after the minimum could bring a hit down to nothing, or even heal the target.
  - after: let health = hero.health + potion.heals;
    first:
      text: if (hero.undead) return hero.health;
      message: make all potions fail on undead
      check:
        name: a potion does not heal the undead
        run: "drink({ health: 10, undead: true }, { heals: 20 })"
        expect: 10
    second:
      text: if (potion.elixir) return MAX_HEALTH;
      message: add an elixir of full health
      check:
        name: an elixir restores full health
        run: "drink({ health: 10 }, { heals: 0, elixir: true }) - MAX_HEALTH"
        expect: 0
    together:
      name: an elixir does not heal the undead
      run: "drink({ health: 10, undead: true }, { heals: 0, elixir: true })"
      expect: 10
    reason: The first return wins, and all potions must fail on the undead, elixirs included.

fixes:
  - line: if (unit.health === 0) {
    partial:
      text: if (unit.health <= 0) {
      message: count overkill as down
      check: { name: negative health is down, run: "status({ health: -3 })", expect: down }
    full:
      text: if (unit.health < 1) {
      message: count under 1 health as down
      check:
        name: half a point of health is down
        run: "[0.5, -3].map((health) => status({ health }))"
        expect: [down, down]
    notes: [Out of the fight, Skips its turns]

removals:
  - text: if (target.sleeping) return 0;
    message: allow attacks on sleepers
    check:
      name: a sleeper can be hurt
      run: "damage({ weapon: 'sword' }, { sleeping: true })"
      expect: 8
    notes: [No ambushes at the camp, Resting is always safe]
