title: A fix to a file that was folded into another
tier: 5
concepts: [several-files, deleted-file]
base:
  src/money.js: |
    export function format(cents) {
      const euros = Math.floor(cents / 100);
      const rest = cents % 100;
      return `€${euros}.${rest}`;
    }
  src/receipt.js: |
    import { format } from './money.js';
    import { pad } from './text.js';

    export function line(item) {
      return pad(item.name, 10) + format(item.cents);
    }
  src/text.js: |
    export function pad(text, width) {
      return text.padEnd(width, '.');
    }

    export function shout(text) {
      return text.toUpperCase();
    }
local:
  branch: main
  message: Keep all formatting in text.js, and drop money.js
  files:
    src/money.js: null
    src/receipt.js: |
      import { format, pad } from './text.js';

      export function line(item) {
        return pad(item.name, 10) + format(item.cents);
      }
    src/text.js: |
      export function pad(text, width) {
        return text.padEnd(width, '.');
      }

      export function shout(text) {
        return text.toUpperCase();
      }

      export function format(cents) {
        const euros = Math.floor(cents / 100);
        const rest = cents % 100;
        return `€${euros}.${rest}`;
      }
remote:
  branch: fix/receipts
  message: Show 5 cents as .05, and add a heading in capitals
  files:
    src/money.js: |
      export function format(cents) {
        const euros = Math.floor(cents / 100);
        const rest = String(cents % 100).padStart(2, '0');
        return `€${euros}.${rest}`;
      }
    src/receipt.js: |
      import { format } from './money.js';
      import { pad, shout } from './text.js';

      export function line(item) {
        return pad(item.name, 10) + format(item.cents);
      }

      export function heading(shop) {
        return shout(shop);
      }
checks:
  - name: text.js formats an amount
    for: local
    file: src/text.js
    run: format(250)
    expect: €2.50
  - name: a line of the receipt has two digits of cents
    for: remote
    file: src/receipt.js
    run: "line({ name: 'tea', cents: 305 })"
    expect: tea.......€3.05
  - name: the heading is in capitals
    for: remote
    file: src/receipt.js
    run: heading('corner shop')
    expect: CORNER SHOP
answers:
  - file: src/money.js
    edits:
      - file: src/text.js
        replaces: const rest = cents % 100;
        text: const rest = String(cents % 100).padStart(2, '0');
    why: main moved `format` into text.js, where it still has the fault that fix/receipts mended. The old file goes, and the fix follows the code.
    hint: Look for `format` in the files that merged cleanly.
  - file: src/receipt.js
    solutions:
      - import { format, pad, shout } from './text.js';
    why: "`format` now comes from text.js, as main has it, and the new heading needs `shout`."
    hint: Which three names does this file use, and where does each live now?
