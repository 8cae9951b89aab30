title: A call in the old style
tier: 4
concepts: [changed-signature, same-line]
path: src/alerts.js

base: |
  function alert(to, text) {
    return `${to}: ${text}`;
  }

  export function check(now, siren) {
    const out = [];
    if (now.temp < 0) {
      out.push(alert('roads', 'Ice'));
    }
    if (now.wind > 80) {
      out.push(alert('port', 'Gale'));
    }
    return out;
  }

local:
  branch: main
  message: alert() takes one object in place of two arguments
  text: |
    function alert({ to, text }) {
      return `${to}: ${text}`;
    }

    export function check(now, siren) {
      const out = [];
      if (now.temp < 0) {
        out.push(
          alert({ to: 'roads', text: 'Ice' }),
        );
      }
      if (now.wind > 80) {
        const gale = { to: 'port', text: 'Gale' };
        out.push(alert(gale));
      }
      return out;
    }

remote:
  branch: feature/frost
  message: Warn the growers of frost; wind alerts go through the storm siren instead
  text: |
    function alert(to, text) {
      return `${to}: ${text}`;
    }

    export function check(now, siren) {
      const out = [];
      if (now.temp < 0) {
        out.push(alert('roads', 'Ice'));
        out.push(alert('growers', 'Frost'));
      }
      if (now.wind > 80) {
        siren.select('port');
        siren.announce('Gale');
        siren.sound({ seconds: 30 });
      }
      return out;
    }

checks:
  - name: the roads are warned of ice
    for: local
    run: |
      check({ temp: -2, wind: 0 }).filter((line) => !line.startsWith('growers'))
    expect: ["roads: Ice"]
  - name: the growers are warned of frost
    for: remote
    run: |
      check({ temp: -2, wind: 0 }).filter((line) => line.startsWith('growers'))
    expect: ["growers: Frost"]
  - name: a gale goes to the siren, and only there
    for: remote
    run: |
      const calls = [];
      const note = (value) => calls.push(value);
      const alerts = check({ temp: 9, wind: 90 }, { select: note, announce: note, sound: note });
      ({ calls, alerts })
    expect: { calls: [port, Gale, { seconds: 30 }], alerts: [] }

answers:
  - accepted: []
    hint: Which form of `alert` is in the merged file, and which form does the new call use?
    why: >-
      feature/frost wrote its new call before main changed the signature. Keep both warnings, and
      pass each as one object; the old form prints "undefined: undefined".
    solutions:
      - |
        out.push(
          alert({ to: 'roads', text: 'Ice' }),
          alert({ to: 'growers', text: 'Frost' }),
        );
      - |
        const ice = { to: 'roads', text: 'Ice' };
        const frost = { to: 'growers', text: 'Frost' };
        out.push(alert(ice), alert(frost));
    mistakes:
      - loses: local
        text: |
          out.push(
            alert('roads', 'Ice'),
            alert({ to: 'growers', text: 'Frost' }),
          );
      - loses: remote
        text: |
          out.push(
            alert({ to: 'roads', text: 'Ice' }),
            alert('growers', 'Frost'),
          );
  - accepted: [remote]
    hint: Does the gale warning still need `alert` at all?
    why: >-
      main only adapted this call to the new signature. feature/frost replaces it with the siren, so
      no call is left to adapt, and keeping both would warn the port twice.
