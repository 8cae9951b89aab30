title: Month zero
tier: 2
concepts: [bug-fix]
path: backup/names.py

base: |
  MONTHS = [
      "Jan", "Feb", "Mar", "Apr", "May", "Jun",
      "Jul", "Aug", "Sep", "Oct", "Nov", "Dec",
  ]


  def backup_name(year, month, day):
      name = f"{year}-"
      name += f"{MONTHS.index(month)}-"
      return name + f"{day:02}.zip"

local:
  branch: main
  message: Backup names use the months 01 to 12
  text: |
    MONTHS = [
        "Jan", "Feb", "Mar", "Apr", "May", "Jun",
        "Jul", "Aug", "Sep", "Oct", "Nov", "Dec",
    ]


    def backup_name(year, month, day):
        name = f"{year}-"
        position = MONTHS.index(month)
        name += f"{position + 1:02}-"
        return name + f"{day:02}.zip"

remote:
  branch: fix/sort-backups
  message: Pad the month so that backups sort by name
  text: |
    MONTHS = [
        "Jan", "Feb", "Mar", "Apr", "May", "Jun",
        "Jul", "Aug", "Sep", "Oct", "Nov", "Dec",
    ]


    def backup_name(year, month, day):
        name = f"{year}-"
        name += f"{MONTHS.index(month):02}-"
        return name + f"{day:02}.zip"

checks:
  - name: January is month 01
    for: local
    run: backup_name(2024, "Jan", 15)
    expect: 2024-01-15.zip
  - name: December is month 12
    for: local
    run: backup_name(2024, "Dec", 5)
    expect: 2024-12-05.zip
  - name: a month in spring has two digits
    for: remote
    run: len(backup_name(2024, "Mar", 15).split("-")[1])
    expect: 2

answers:
  - accepted: [local]
    hint: Both sides pad the month. What number does each give for January?
    why: >-
      `index()` counts from 0, and fix/sort-backups still has that bug. The code from main fixes it
      and pads the month too.
