title: Who changed it?
tier: 2
concepts: [reading-the-base, constants]
path: src/thumbnail.js

base: |
  const WIDTH = 200;
  const QUALITY = 80;

  export function thumbnail(file) {
    return {
      file,
      width: WIDTH,
      quality: QUALITY,
    };
  }

local:
  branch: main
  message: Tune thumbnails for the new gallery
  text: |
    const WIDTH = 320;
    const QUALITY = 70;

    export function thumbnail(file) {
      return {
        file,
        width: WIDTH,
        quality: QUALITY,
      };
    }

remote:
  branch: feature/tablets
  message: Tune thumbnails for tablets
  text: |
    const WIDTH = 320;
    const QUALITY = 80;

    export function thumbnail(file) {
      return {
        file,
        width: WIDTH,
        quality: QUALITY,
      };
    }

checks:
  - name: thumbnails have the new width
    for: remote
    run: "thumbnail('cat.jpg').width"
    expect: 320
  - name: thumbnails have the new quality
    for: local
    run: "thumbnail('cat.jpg').quality"
    expect: 70

answers:
  - accepted: [local]
    hint: The sides disagree about `QUALITY`. Which value was there before?
    why: >-
      The base had `QUALITY = 80`, so main changed it and feature/tablets left it alone. Both set
      the same new width, so the lines from main hold every change that was made.
