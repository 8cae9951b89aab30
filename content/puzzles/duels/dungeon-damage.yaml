title: A hit in the dungeon
path: game/damage.js

base: |
  // An attacker has a power, and a defender has armour.
  export function damage(attacker, defender) {
    return attacker.power - defender.armour;
  }

checks:
  - name: power 10 against armour 3 does 7
    run: "damage({ power: 10 }, { armour: 3 })"
    expect: 7
  - name: power 5 against no armour does 5
    run: "damage({ power: 5 }, { armour: 0 })"
    expect: 5

rounds:
  - tickets:
      - title: Make every hit do at least 1
        branch: fix/least-damage
        text: >-
          A weak hit on thick armour heals the defender. When the armour stops the whole hit, `damage` should return
          1, and never 0 or less. Other hits stay as they are.
        checks:
          - name: power 2 against armour 9 does 1
            run: "damage({ power: 2 }, { armour: 9 })"
            expect: 1
          - name: power 4 against armour 4 does 1
            run: "damage({ power: 4 }, { armour: 4 })"
            expect: 1
          - name: no kind of attacker does less than 1
            run: "damage({ power: 1, angry: true }, { armour: 9 })"
            expect: 1
        changes:
          - edits:
              - replace: return attacker.power - defender.armour;
                with: return Math.max(1, attacker.power - defender.armour);
          - edits:
              - replace: return attacker.power - defender.armour;
                with: |
                  const hit = attacker.power - defender.armour;
                  return hit < 1 ? 1 : hit;
          - edits:
              - replace: return attacker.power - defender.armour;
                with: |
                  if (defender.armour >= attacker.power) return 1;
                  return attacker.power - defender.armour;

      - title: Double the power of an angry attacker
        branch: feature/anger
        text: >-
          An attacker can now have `angry: true`. Make `damage` count their power twice, before the armour is taken
          off. Power 10 against armour 3 then does 17.
        checks:
          - name: angry power 10 against armour 3 does 17
            run: "damage({ power: 10, angry: true }, { armour: 3 })"
            expect: 17
          - name: angry power 4 against armour 5 does 3
            run: "damage({ power: 4, angry: true }, { armour: 5 })"
            expect: 3
        changes:
          - edits:
              - replace: return attacker.power - defender.armour;
                with: |
                  let power = attacker.power;
                  if (attacker.angry) power *= 2;
                  return power - defender.armour;
          - edits:
              - replace: return attacker.power - defender.armour;
                with: "return attacker.power * (attacker.angry ? 2 : 1) - defender.armour;"
          - edits:
              - replace: return attacker.power - defender.armour;
                with: |
                  if (attacker.angry) return 2 * attacker.power - defender.armour;
                  return attacker.power - defender.armour;

    merged: |
      // An attacker has a power, and a defender has armour.
      export function damage(attacker, defender) {
        let power = attacker.power;
        if (attacker.angry) power *= 2;
        return Math.max(1, power - defender.armour);
      }
    why: >-
      Both tickets change the one calculation. The power is doubled first, then the armour comes off, and only then
      can you tell whether the hit is below 1.

  - tickets:
      - title: Let arrows ignore armour
        branch: feature/piercing
        text: >-
          An attacker can now have `piercing: true`. Make `damage` count the armour as 0 against them. Every other
          rule still applies to their hit.
        checks:
          - name: piercing power 10 against armour 8 does 10
            run: "damage({ power: 10, piercing: true }, { armour: 8 })"
            expect: 10
          - name: angry piercing power 10 does 20
            run: "damage({ power: 10, piercing: true, angry: true }, { armour: 8 })"
            expect: 20
        changes:
          - edits:
              - replace: return Math.max(1, power - defender.armour);
                with: |
                  const armour = attacker.piercing ? 0 : defender.armour;
                  return Math.max(1, power - armour);
          - edits:
              - replace: return Math.max(1, power - defender.armour);
                with: |
                  if (attacker.piercing) return Math.max(1, power);
                  return Math.max(1, power - defender.armour);
          - edits:
              - replace: return Math.max(1, power - defender.armour);
                with: |
                  if (!attacker.piercing) power -= defender.armour;
                  return Math.max(1, power);

      - title: Cap a hit at 50
        branch: fix/most-damage
        text: >-
          The dragon dies in one blow. Make sure that `damage` never returns more than 50, for any kind of attacker.
          The cap applies last, after the armour is taken off.
        checks:
          - name: power 80 against armour 10 does 50
            run: "damage({ power: 80 }, { armour: 10 })"
            expect: 50
          - name: power 55 against armour 10 does 45
            run: "damage({ power: 55 }, { armour: 10 })"
            expect: 45
          - name: no kind of attacker does more than 50
            run: "damage({ power: 90, angry: true, piercing: true }, { armour: 0 })"
            expect: 50
        changes:
          - edits:
              - replace: return Math.max(1, power - defender.armour);
                with: return Math.min(50, Math.max(1, power - defender.armour));
          - edits:
              - replace: return Math.max(1, power - defender.armour);
                with: |
                  if (power - defender.armour > 50) return 50;
                  return Math.max(1, power - defender.armour);
          - edits:
              - replace: return Math.max(1, power - defender.armour);
                with: |
                  const hit = Math.max(1, power - defender.armour);
                  return hit > 50 ? 50 : hit;

    merged: |
      // An attacker has a power, and a defender has armour.
      export function damage(attacker, defender) {
        let power = attacker.power;
        if (attacker.angry) power *= 2;
        const armour = attacker.piercing ? 0 : defender.armour;
        return Math.min(50, Math.max(1, power - armour));
      }
    why: >-
      Both tickets change the last step. A piercing hit that returns early would slip past the cap, so every hit has
      to go through it.

  - tickets:
      - title: Let shields add to armour
        branch: feature/shields
        text: >-
          A defender can now have `shield: true`. Make `damage` count their armour as 5 higher. A piercing attacker
          ignores the shield, as they do all armour.
        checks:
          - name: power 10 against armour 2 and a shield does 3
            run: "damage({ power: 10 }, { armour: 2, shield: true })"
            expect: 3
          - name: a piercing attacker ignores the shield
            run: "damage({ power: 10, piercing: true }, { armour: 2, shield: true })"
            expect: 10
          - name: a hit on a shield still does 1
            run: "damage({ power: 3 }, { armour: 0, shield: true })"
            expect: 1
        changes:
          - edits:
              - replace: "const armour = attacker.piercing ? 0 : defender.armour;"
                with: |
                  const shield = defender.shield ? 5 : 0;
                  const armour = attacker.piercing ? 0 : defender.armour + shield;
          - edits:
              - replace: "const armour = attacker.piercing ? 0 : defender.armour;"
                with: |
                  let armour = defender.armour;
                  if (defender.shield) armour += 5;
                  if (attacker.piercing) armour = 0;
          - edits:
              - replace: return Math.min(50, Math.max(1, power - armour));
                with: |
                  if (defender.shield && !attacker.piercing) power -= 5;
                  return Math.min(50, Math.max(1, power - armour));

      - title: Add the bonus of a weapon
        branch: feature/weapons
        text: >-
          An attacker can now have a number `bonus`, which comes from their weapon. Make `damage` add it to their
          power, after anger has doubled that power. An attacker with no `bonus` field gets nothing extra.
        checks:
          - name: power 10 and bonus 4 against armour 3 do 11
            run: "damage({ power: 10, bonus: 4 }, { armour: 3 })"
            expect: 11
          - name: anger does not double the bonus
            run: "damage({ power: 10, bonus: 4, angry: true }, { armour: 0 })"
            expect: 24
          - name: a bonus does not lift the cap of 50
            run: "damage({ power: 49, bonus: 9 }, { armour: 0 })"
            expect: 50
        changes:
          - edits:
              - replace: "const armour = attacker.piercing ? 0 : defender.armour;"
                with: |
                  power += attacker.bonus ?? 0;
                  const armour = attacker.piercing ? 0 : defender.armour;
          - edits:
              - replace: return Math.min(50, Math.max(1, power - armour));
                with: |
                  const bonus = attacker.bonus || 0;
                  return Math.min(50, Math.max(1, power + bonus - armour));
          - edits:
              - replace: return Math.min(50, Math.max(1, power - armour));
                with: |
                  if (attacker.bonus) power += attacker.bonus;
                  return Math.min(50, Math.max(1, power - armour));

    merged: |
      // An attacker has a power, and a defender has armour.
      export function damage(attacker, defender) {
        let power = attacker.power;
        if (attacker.angry) power *= 2;
        power += attacker.bonus ?? 0;
        const shield = defender.shield ? 5 : 0;
        const armour = attacker.piercing ? 0 : defender.armour + shield;
        return Math.min(50, Math.max(1, power - armour));
      }
    why: >-
      One ticket adds to the power and the other to the armour, on neighbouring lines. A right merge keeps both, and
      works out the armour only once.
