title: Later is not lower
tier: 3
concepts: [rebase, order-matters]
path: src/wind.js
operation: rebase

base: |
  export function warning(report) {
    let wind = report.speed;
    const kmh = Math.round(wind);

    if (kmh >= 39) return 'strong wind';
    return 'none';
  }

local:
  branch: main
  message: Judge by the gust when it is stronger; warn of a gale from 62 km/h
  text: |
    export function warning(report) {
      let wind = report.speed;
      if (report.gust > wind) wind = report.gust;
      const kmh = Math.round(wind);

      if (kmh >= 62) return 'gale';
      if (kmh >= 39) return 'strong wind';
      return 'none';
    }

remote:
  branch: feature/coastal
  message: Support stations that report all in mph; warn of a storm from 89 km/h
  text: |
    export function warning(report) {
      let wind = report.speed;
      if (report.unit === 'mph') wind *= 1.609;
      const kmh = Math.round(wind);

      if (kmh >= 89) return 'storm';
      if (kmh >= 39) return 'strong wind';
      return 'none';
    }

checks:
  - name: a stronger gust sets the warning
    for: local
    run: "warning({ speed: 20, gust: 45 })"
    expect: "strong wind"
  - name: a speed in mph is converted
    for: remote
    run: "warning({ speed: 30, unit: 'mph' })"
    expect: "strong wind"
  - name: a gust in mph is converted too
    for: merge
    run: "warning({ speed: 10, gust: 30, unit: 'mph' })"
    expect: "strong wind"
  - name: a weaker gust changes nothing
    for: merge
    run: "warning({ speed: 45, gust: 30 })"
    expect: "strong wind"
  - name: a gale starts at 62 km/h
    for: local
    run: "[61, 62].map((speed) => warning({ speed }))"
    expect: ["strong wind", "gale"]
  - name: 89 km/h is a storm
    for: remote
    run: "warning({ speed: 89 })"
    expect: "storm"
  - name: 88 km/h is still a gale
    for: merge
    run: "warning({ speed: 88 })"
    expect: "gale"

answers:
  - accepted: [both-local-first]
    hint: A station that reports in mph gives its gusts in mph too.
    why: >-
      Upstream's line chooses between speed and gust, and your commit then converts whichever was
      chosen. The other way round, a gust in mph is compared with km/h and never converted.
  - accepted: [both-remote-first]
    hint: Which `return` does a wind of 100 km/h reach first?
    why: >-
      A storm also passes upstream's test for a gale, so your line has to stand above it. A rebase
      puts your commit later in history, but that says nothing about where its lines belong in the
      file.
