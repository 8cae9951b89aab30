title: Month zero
tier: 2
concepts: [bug-fix]
path: src/backup-name.js

base: |
  const pad = (n) => String(n).padStart(2, '0');

  export function backupName(date) {
    const year = date.getUTCFullYear();
    const month = date.getUTCMonth();
    const day = pad(date.getUTCDate());
    return `${year}-${month}-${day}.zip`;
  }

local:
  branch: main
  message: Backup names use the months 01 to 12
  text: |
    const pad = (n) => String(n).padStart(2, '0');

    export function backupName(date) {
      const year = date.getUTCFullYear();
      const index = date.getUTCMonth();
      const month = pad(index + 1);
      const day = pad(date.getUTCDate());
      return `${year}-${month}-${day}.zip`;
    }

remote:
  branch: fix/sort-backups
  message: Pad the month so that backups sort by name
  text: |
    const pad = (n) => String(n).padStart(2, '0');

    export function backupName(date) {
      const year = date.getUTCFullYear();
      const month = pad(date.getUTCMonth());
      const day = pad(date.getUTCDate());
      return `${year}-${month}-${day}.zip`;
    }

checks:
  - name: January is month 01
    for: local
    run: "backupName(new Date('2024-01-15T12:00:00Z'))"
    expect: 2024-01-15.zip
  - name: December is month 12
    for: local
    run: "backupName(new Date('2024-12-05T12:00:00Z'))"
    expect: 2024-12-05.zip
  - name: a month in spring has two digits
    for: remote
    run: "backupName(new Date('2024-03-15T12:00:00Z')).split('-')[1].length"
    expect: 2

answers:
  - accepted: [local]
    hint: Both sides pad the month. What number does each give for January?
    why: >-
      `getUTCMonth()` counts from 0, and fix/sort-backups still has that bug. The code from main
      fixes it and pads the month too.
