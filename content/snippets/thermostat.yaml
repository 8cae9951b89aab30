path: src/home/thermostat.js
branches: [feature/heating-modes, fix/cold-mornings]

text: |
  export const MAX_CELSIUS = 28;

  // Degrees below the set point, by mode
  const SETBACK = {
    home: 0,
    night: 3,
  };

  export function target(room) {
    let goal = room.setPoint - SETBACK[room.mode];
    return Math.min(goal, MAX_CELSIUS);
  }

  export function average(temps) {
    const good = temps.filter((t) => t !== null);
    const sum = good.reduce((a, b) => a + b, 0);
    return sum / good.length;
  }

  function shortfall(wanted, actual) {
    const gap = wanted - actual;
    return Math.max(gap, 0);
  }

  export function shouldHeat(zone, samples) {
    const now = average(samples);
    return shortfall(target(zone), now) > 0.5;
  }

checks:
  - name: the night target is lower
    run: "target({ setPoint: 20, mode: 'night' })"
    expect: 17
  - name: the target has an upper limit
    run: "target({ setPoint: 90, mode: 'home' }) - MAX_CELSIUS"
    expect: 0
  - name: a silent sensor is left out
    run: average([18, null, 20, 0, 2])
    expect: 10
  - name: only a cold room is heated
    run: "[18, 22].map((t) => shouldHeat({ setPoint: 20, mode: 'home' }, [t]))"
    expect: [true, false]

variables:
  - name: good
    renames: [valid, known, live]
    notes: [A silent sensor gives null, Zero is a real reading]
  - name: wanted
    renames: [desired, aim, ideal]
    notes: [Never negative, In degrees]
  - name: zone
    renames: [area, space, circuit]
    notes: [Switches the boiler, Half a degree of slack]

constants:
  - name: MAX_CELSIUS
    values: [24, 25, 26, 30, 32, 35]
    notes: [Protects wooden floors, Holds in every mode]

functions:
  - name: shortfall
    notes: [Never negative, In degrees, Zero when it is warm enough]

comments:
  - above: export function shouldHeat(zone, samples) {
    notes: [Half a degree of slack, Switches the boiler, Asked once a minute]

twins:
  - after: export function shouldHeat(zone, samples) {
    spellings:
      - if (zone.windowOpen) return false;
      - if (zone.windowOpen === true) return false;
    messages: [pause while a window is open, stop heating the street]
    check:
      name: an open window stops the heating
      run: "shouldHeat({ setPoint: 20, mode: 'home', windowOpen: true }, [12])"
      expect: false

entries:
  - after: "home: 0,"
    options:
      - text: "away: 5,"
        message: add an away mode
        check:
          { name: away mode is 5 degrees lower, run: "target({ setPoint: 20, mode: 'away' })", expect: 15 }
      - text: "eco: 2,"
        message: add an eco mode
        check: { name: eco mode is 2 degrees lower, run: "target({ setPoint: 20, mode: 'eco' })", expect: 18 }
      - text: "holiday: 8,"
        message: add a holiday mode
        check:
          name: holiday mode is 8 degrees lower
          run: "target({ setPoint: 20, mode: 'holiday' })"
          expect: 12

steps:
  - after: let goal = room.setPoint - SETBACK[room.mode];
    first:
      text: if (room.sunny) goal *= 0.95;
      message: aim 5% lower in sunny rooms
      check:
        name: a sunny room aims lower
        run: "target({ setPoint: 20, mode: 'home', sunny: true })"
        expect: 19
    second:
      text: goal = Math.round(goal);
      message: keep targets to whole degrees
      check: { name: a target is a whole number, run: "target({ setPoint: 20.4, mode: 'home' })", expect: 20 }
    together:
      name: a sunny room's target is a whole number
      run: "target({ setPoint: 22, mode: 'home', sunny: true })"
      expect: 21
    reason: Taking 5% off a rounded target would give a fraction again.

fixes:
  - line: const good = temps.filter((t) => t !== null);
    partial:
      text: const good = temps.filter((t) => t != null);
      message: skip undefined readings
      check: { name: an undefined reading is left out, run: "average([18, undefined, 20])", expect: 19 }
    full:
      text: const good = temps.filter(Number.isFinite);
      message: skip NaN readings
      check: { name: a NaN reading is left out, run: "average([18, NaN, undefined, 20])", expect: 19 }
    notes: [A silent sensor gives null, Zero is a real reading]
