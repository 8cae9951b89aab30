path: src/shipping.js
branches: [feature/shipping, fix/parcel-quotes]

text: |
  export const MAX_KILOS = 20;

  const ZONE_RATES = {
    home: 2,
    europe: 5,
  };

  // Priced by the started kilo
  function postage(kilos, rate) {
    const units = Math.ceil(kilos);
    return 3 + units * rate;
  }

  export function quote(parcel, zone) {
    let cost = postage(parcel.kg, zoneRate(zone));
    return cost;
  }

  export function zoneRate(zone) {
    const key = zone;
    if (key === 'legacy') return 1;
    return ZONE_RATES[key];
  }

  export function accepts(parcel) {
    return parcel.kg <= MAX_KILOS;
  }

checks:
  - name: a parcel is priced by the started kilo
    run: "quote({ kg: 1.5 }, 'europe')"
    expect: 13
  - name: a parcel over the limit is refused
    run: "accepts({ kg: MAX_KILOS + 1 })"
    expect: false

variables:
  - name: rate
    renames: [perKilo, tariff, kiloPrice]
    notes: [Includes the handling fee, Gives a price in euros]

constants:
  - name: MAX_KILOS
    values: [15, 18, 25, 30, 32]
    notes: [Carrier limit, Packaging included]

functions:
  - name: postage
    notes: [Includes the handling fee, Gives a price in euros]

comments:
  - above: "export function quote(parcel, zone) {"
    notes: [What the customer pays, The price shown at checkout, Full price of one parcel]

twins:
  - after: "export function accepts(parcel) {"
    spellings:
      - if (!parcel) return false;
      - if (parcel == null) return false;
    messages: [refuse a missing parcel, stop accepts(null) from crashing]
    check: { name: a missing parcel is refused, run: accepts(null), expect: false }

entries:
  - after: "europe: 5,"
    options:
      - text: "asia: 9,"
        message: ship to Asia
        check: { name: Asia has a rate, run: "zoneRate('asia')", expect: 9 }
      - text: "africa: 8,"
        message: ship to Africa
        check: { name: Africa has a rate, run: "zoneRate('africa')", expect: 8 }
      - text: "oceania: 12,"
        message: ship to Oceania
        check: { name: Oceania has a rate, run: "zoneRate('oceania')", expect: 12 }

steps:
  - after: "let cost = postage(parcel.kg, zoneRate(zone));"
    first:
      text: if (parcel.express) cost *= 2;
      message: express costs double
      check: { name: express costs double, run: "quote({ kg: 1, express: true }, 'home')", expect: 10 }
    second:
      text: cost = Math.min(cost, 60);
      message: never charge over 60
      check: { name: a quote is capped at 60, run: "quote({ kg: 14 }, 'europe')", expect: 60 }
    together:
      name: an express quote is capped too
      run: "quote({ kg: 14, express: true }, 'europe')"
      expect: 60
    reason: Doubling a price that was already capped would take it over the cap.

fixes:
  - line: const key = zone;
    partial:
      text: const key = zone.replace(/^ +/, '');
      message: allow spaces before a zone
      check: { name: spaces before a zone are ignored, run: "zoneRate(' home')", expect: 2 }
    full:
      text: const key = zone.trim();
      message: allow a pasted zone to end in a tab
      check: { name: a tab after a zone is ignored, run: "zoneRate('home\\t')", expect: 2 }
    notes: [As typed in the form, Zones come from the address form]

removals:
  - text: if (key === 'legacy') return 1;
    message: retire the legacy rate
    check: { name: the legacy rate is gone, run: "zoneRate('legacy') ?? null", expect: null }
    notes: [Contracts signed before the reform, Old flat-rate contracts]
