title: Zero is a reading
tier: 3
concepts: [null-check, bug-fix]
path: src/weather.js

base: |
  export function placeName(station) {
    const city = station.place.city;
    return city.toUpperCase();
  }

  export function temperature(reading) {
    const degrees = reading.celsius;
    return `${degrees} °C`;
  }

local:
  branch: main
  message: Cope with no station, no place or no temperature
  text: |
    export function placeName(station) {
      const city = station?.place?.city ?? '?';
      return city.toUpperCase();
    }

    export function temperature(reading) {
      const degrees = reading.celsius || '--';
      return `${degrees} °C`;
    }

remote:
  branch: fix/blank-readings
  message: Show fallbacks for a missing place or temperature
  text: |
    export function placeName(station) {
      const city = station.place?.city ?? '?';
      return city.toUpperCase();
    }

    export function temperature(reading) {
      const degrees = reading.celsius ?? '--';
      return `${degrees} °C`;
    }

checks:
  - name: a missing station shows a question mark
    for: local
    run: "placeName(null)"
    expect: "?"
  - name: a missing place shows a question mark
    for: remote
    run: "placeName({})"
    expect: "?"
  - name: a known place shows its city
    for: merge
    run: "placeName({ place: { city: 'Oslo' } })"
    expect: OSLO
  - name: a missing temperature shows dashes
    for: local
    run: "[temperature({}), temperature({ celsius: null })]"
    expect: ["-- °C", "-- °C"]
  - name: real temperatures are shown, zero included
    for: remote
    run: "[-4, 0, 18].map((celsius) => temperature({ celsius }))"
    expect: ["-4 °C", "0 °C", "18 °C"]

answers:
  - accepted: [local]
    hint: Each `?.` guards only the value just before it.
    why: >-
      main guards both `station` and `place`. fix/blank-readings guards only `place`, so it still
      throws when there is no station.
  - accepted: [remote]
    hint: What did the base show on a day when it was exactly freezing?
    why: >-
      Both fill in a missing temperature, but the `||` from main also treats 0 as missing. The `??`
      from fix/blank-readings replaces only null and undefined.
