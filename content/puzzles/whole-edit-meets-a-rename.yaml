title: An edit finds the renamed file
tier: 5
concepts: [renamed-file]
base:
  post.js: |
    // What it costs to send a parcel, in cents.
    const BASE = 300;

    export function postage(kilos) {
      if (kilos <= 0) throw new Error('no weight');
      return BASE + kilos * 100;
    }
local:
  branch: main
  message: Rename post.js to postage.js, and charge 120 a kilo
  files:
    post.js: null
    postage.js: |
      // What it costs to send a parcel, in cents.
      const BASE = 300;

      export function postage(kilos) {
        if (kilos <= 0) throw new Error('no weight');
        return BASE + kilos * 120;
      }
remote:
  branch: fix/part-kilos
  message: Round the weight up to whole kilos
  files:
    post.js: |
      // What it costs to send a parcel, in cents.
      const BASE = 300;

      export function postage(kilos) {
        if (kilos <= 0) throw new Error('no weight');
        return BASE + Math.ceil(kilos) * 100;
      }
checks:
  - name: a kilo costs 120
    for: local
    file: postage.js
    run: postage(2)
    expect: 540
  - name: the weight is rounded up
    for: remote
    file: postage.js
    run: postage(1.2) === postage(2)
    expect: true
answers:
  - file: postage.js
    solutions:
      - |2
          return BASE + Math.ceil(kilos) * 120;
      - |2
          const whole = Math.ceil(kilos);
          return BASE + whole * 120;
    why: Git followed the rename, and brought the edit from fix/part-kilos to the new file. What is left is a plain conflict, which needs the new rate and the rounding.
    hint: The name is settled. What did each branch do to this line?
