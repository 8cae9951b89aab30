title: Too late for the release
tier: 3
concepts: [changelog, order-matters]
path: CHANGELOG.md

base: |
  # Changelog

  ## Unreleased

  - Add monthly budgets.
  - Fix totals for refunds.

  ## 1.4.0 (2024-01-06)

  - Add receipt photos.

local:
  branch: main
  message: Release 1.5.0; correct the year of 1.4.0
  text: |
    # Changelog

    ## Unreleased

    ## 1.5.0 (2025-03-10)

    - Add monthly budgets.
    - Fix totals for refunds.

    ## 1.4.0 (2025-01-06)

    - Add receipt photos.

remote:
  branch: feature/csv-export
  message: Note CSV export for the next release; mark 1.4.0 as withdrawn
  text: |
    # Changelog

    ## Unreleased

    - Export expenses as CSV.
    - Add monthly budgets.
    - Fix totals for refunds.

    ## 1.4.0 (2025-01-06) [WITHDRAWN]

    - Add receipt photos.

checks:
  - name: monthly budgets are listed under 1.5.0
    for: local
    run: file.text.split(/^## /m).filter((part) => /budgets/.test(part)).map((part) => part.match(/[\w.]+/)[0])
    expect: [1.5.0]
  - name: release 1.5.0 has its date
    for: local
    run: file.text.match(/1\.5\.0\D*([\d-]{10})/)?.[1]
    expect: "2025-03-10"
  - name: CSV export is listed under Unreleased
    for: remote
    run: file.text.split(/^## /m).filter((part) => /csv/i.test(part)).map((part) => part.match(/[\w.]+/)[0])
    expect: [Unreleased]
  - name: there is one heading for 1.4.0, dated 2025
    for: local
    run: (file.text.match(/^## .*1\.4\.0.*/gm) ?? []).map((line) => line.match(/\d{4}-\d\d-\d\d/)?.[0])
    expect: ["2025-01-06"]
  - name: release 1.4.0 is marked as withdrawn
    for: remote
    run: |
      /1\.4\.0[^#]*(withdrawn|yanked)/i.test(file.text) ? 'marked' : 'not marked'
    expect: marked

answers:
  - accepted: [both-remote-first]
    hint: An entry belongs to the nearest heading above it. Was CSV export in 1.5.0?
    why: >-
      main released 1.5.0 without CSV export, so the entry from feature/csv-export goes above the
      new heading, under Unreleased. The other order claims a feature that the release does not
      have.
  - accepted: [remote]
    hint: Compare both dates with the base.
    why: >-
      feature/csv-export corrected the year as well as adding its mark, so its heading already holds
      main's fix. Taking both would list 1.4.0 twice.
