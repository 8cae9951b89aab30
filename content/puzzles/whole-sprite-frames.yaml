title: As many frames as the code draws
tier: 5
concepts: [binary-file, several-files]
base:
  coin.js: |
    // coin.png holds the frames side by side.
    export const FRAMES = 3;

    export const SIZE = 32;

    export const frameAt = (tick) => (tick % FRAMES) * SIZE;
  coin.png:
    base64: |
      iVBORw0KGgoAAAANSUhEUgAAAGAAAAAgCAMAAADaHo1mAAAABlBMVEUgJCzgsCAKJ3trAAAA
      C3RFWHRUaXRsZQBjb2luczSfwpgAAABmSURBVHja7dZBCsAgEARB+/+fDuQB04cwGGXnqlgo
      q+tak3+FNzJBVrDVk5FHDQATzM87BBN8hwkAFT4BoIIfYSgScOF4wIsgAODCAANsLtMLbnL9
      ses/1/2G02+Z/abf/7ZMNuUBxQwDZfFFoNwAAAAASUVORK5CYII=
local:
  branch: main
  message: Make the coin spin more smoothly
  files:
    coin.js: |
      // coin.png holds the frames side by side.
      export const FRAMES = 4;

      export const SIZE = 32;

      export const frameAt = (tick) => (tick % FRAMES) * SIZE;
    coin.png:
      base64: |
        iVBORw0KGgoAAAANSUhEUgAAAIAAAAAgCAMAAADt/IAXAAAABlBMVEUgJCzgsCAKJ3trAAAA
        C3RFWHRUaXRsZQBjb2luczSfwpgAAAB1SURBVHja7ZY5DgAhDAPJ/z+NRLVFyIRiZQnsFssZ
        7oxhWV/FEhggAQtA9YqhHmWAXvreQ3z9GXL9zMMrVAP00zeeXwEikIC3qD7EB+G56XkAPqQ1
        wFF4ZjKAAe4GkF9Dv4T6z0j/HesbEn1Lpm9K9W259agmIksElelnZeEAAAAASUVORK5CYII=
remote:
  branch: chore/images
  message: Export every image again, with the new tool
  files:
    coin.png:
      base64: |
        iVBORw0KGgoAAAANSUhEUgAAAGAAAAAgCAMAAADaHo1mAAAABlBMVEUgJCzouCjCNijpAAAA
        C3RFWHRUaXRsZQBjb2luczSfwpgAAABmSURBVHja7dZBCsAgEARB+/+fDuQB04cwGGXnqlgo
        q+tak3+FNzJBVrDVk5FHDQATzM87BBN8hwkAFT4BoIIfYSgScOF4wIsgAODCAANsLtMLbnL9
        ses/1/2G02+Z/abf/7ZMNuUBxQwDZfFFoNwAAAAASUVORK5CYII=
checks:
  - name: the image has a frame for each step of the spin
    for: local
    file: coin.png
    run: file.text.charCodeAt(19) / 32
    expect: 4
  - name: the spin has four steps
    for: local
    file: coin.js
    run: frameAt(3)
    expect: 96
answers:
  - file: coin.png
    accepted: [local]
    why: The merged code draws four frames, and only the image from main has four. The export from chore/images can be run again on it.
    hint: Count the frames, and then read coin.js.
