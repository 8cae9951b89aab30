title: The battery label
path: phone/battery.js

base: |
  // The word beside the battery icon.
  export function label(percent) {
    return percent <= 20 ? 'low' : 'ok';
  }

checks:
  - name: 20 percent is "low"
    run: label(20)
    expect: "low"
  - name: 21 percent is "ok"
    run: label(21)
    expect: "ok"

rounds:
  - tickets:
      - title: Warn when the battery is nearly empty
        branch: feature/critical
        text: >-
          Phones switch off with no last warning. Where `label` now says `low`, make it say `critical` at 5 percent or
          less. From 6 to 20 it still says `low`.
        checks:
          - name: 5 and 0 percent are "critical"
            run: "[label(5), label(0)]"
            expect: ["critical", "critical"]
          - name: 6 percent is still "low"
            run: label(6)
            expect: "low"
        changes:
          - edits:
              - replace: "return percent <= 20 ? 'low' : 'ok';"
                with: |
                  if (percent <= 5) return 'critical';
                  return percent <= 20 ? 'low' : 'ok';
          - edits:
              - replace: "return percent <= 20 ? 'low' : 'ok';"
                with: |
                  if (percent > 20) return 'ok';
                  return percent > 5 ? 'low' : 'critical';
          - edits:
              - replace: "return percent <= 20 ? 'low' : 'ok';"
                with: |
                  let word = 'ok';
                  if (percent <= 20) word = 'low';
                  if (percent <= 5) word = 'critical';
                  return word;

      - title: Say when the phone is charging
        branch: feature/charging
        text: >-
          Give `label` a second parameter, which is `true` while the phone is plugged in. Then it returns `charging`,
          whatever the percentage. When that parameter is `false` or left out, nothing changes.
        checks:
          - name: 60 percent and plugged in is "charging"
            run: label(60, true)
            expect: "charging"
          - name: 2 percent and plugged in is "charging"
            run: label(2, true)
            expect: "charging"
          - name: 15 percent and unplugged is "low"
            run: label(15, false)
            expect: "low"
        changes:
          - edits:
              - replace: export function label(percent) {
                with: |
                  export function label(percent, plugged = false) {
                    if (plugged) return 'charging';
          - edits:
              - replace: |
                  export function label(percent) {
                    return percent <= 20 ? 'low' : 'ok';
                with: |
                  export function label(percent, charging) {
                    const level = percent <= 20 ? 'low' : 'ok';
                    return charging ? 'charging' : level;
          - edits:
              - replace: |
                  export function label(percent) {
                    return percent <= 20 ? 'low' : 'ok';
                with: |
                  export function label(percent, plugged) {
                    if (!plugged) {
                      return percent <= 20 ? 'low' : 'ok';
                    }
                    return 'charging';

    merged: |
      // The word beside the battery icon.
      export function label(percent, plugged = false) {
        if (plugged) return 'charging';
        if (percent <= 5) return 'critical';
        return percent <= 20 ? 'low' : 'ok';
      }
    why: >-
      Both tickets add a case before the old answer, and the first `return` that is reached wins. Charging has to come
      first, or a phone that is plugged in at 2 percent says "critical".
