title: One helper, written twice
tier: 5
concepts: [added-twice, several-files]
base:
  shop.js: |
    export const SHOP = 'The Seed Shed';
local:
  branch: feature/stock
  message: Say how many boxes are in stock
  files:
    plural.js: |
      export function plural(n, one, many = `${one}s`) {
        return `${n} ${n === 1 ? one : many}`;
      }
    stock.js: |
      import { plural } from './plural.js';

      export const stock = (n) => plural(n, 'box', 'boxes');
remote:
  branch: main
  message: Count the packets in the basket
  files:
    basket.js: |
      import { plural } from './plural.js';

      export const basket = (n) => plural(n, 'packet');
    plural.js: |
      export function plural(count, word) {
        const ending = count === 1 ? '' : 's';
        return `${count} ${word}${ending}`;
      }
checks:
  - name: two boxes are spelled rightly
    for: local
    file: stock.js
    run: stock(2)
    expect: 2 boxes
  - name: the basket counts packets
    for: remote
    file: basket.js
    run: "[basket(1), basket(3)]"
    expect: [1 packet, 3 packets]
answers:
  - file: plural.js
    accepted: [local]
    why: The version from feature/stock serves both callers. That of main would print "boxs", and a module cannot declare a name twice.
    hint: Try each version with the calls in basket.js and stock.js.
