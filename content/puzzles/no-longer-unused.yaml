title: No longer unused
tier: 3
concepts: [deliberate-deletion, constants]
path: src/distance.js

base: |
  const DIGITS = 1;
  const KM_PER_MILE = 1.6;

  export function distanceText(km) {
    return `${km.toFixed(DIGITS)}km`;
  }

  export const isMarathon = (km) => km >= 42.195;
  export const lapText = (m) => `${m}m`;

local:
  branch: main
  message: Offer miles, with an exact factor; put a space before every unit
  text: |
    const DIGITS = 1;
    const KM_PER_MILE = 1.609344;

    export function distanceText(km, unit = 'km') {
      const size = unit === 'mi' ? KM_PER_MILE : 1;
      const value = (km / size).toFixed(DIGITS);
      return `${value} ${unit}`;
    }

    export const isMarathon = (km) => km >= 42.195;
    export const lapText = (m) => `${m} m`;

remote:
  branch: chore/dead-code
  message: "Remove what nothing uses: KM_PER_MILE and lapText"
  text: |
    const DIGITS = 1;

    export function distanceText(km) {
      return `${km.toFixed(DIGITS)}km`;
    }

    export const isMarathon = (km) => km >= 42.195;

checks:
  - name: "100 km is 62.1 miles"
    for: local
    run: "distanceText(100, 'mi')"
    expect: 62.1 mi
  - name: kilometres have a space before the unit
    for: local
    run: "distanceText(5)"
    expect: 5.0 km
  - name: lapText is gone
    for: remote
    run: "typeof lapText"
    expect: undefined

answers:
  - accepted: [local]
    hint: Search the merged file for `KM_PER_MILE`. Is the reason for deleting it still true?
    why: >-
      chore/dead-code deleted the constant because nothing used it, but main has since started to.
      Without it, asking for miles throws.
  - accepted: [remote]
    hint: Did anything start to call `lapText`, or was it only touched in passing?
    why: >-
      main only added a space in `lapText`, and gave it no caller. It is still dead code, so the
      deletion from chore/dead-code stands.
