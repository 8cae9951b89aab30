title: A new setting, a new signature
tier: 4
concepts: [changed-signature]
path: src/images.js

base: |
  export function thumb(id, size, ext) {
    let url = `/img/${id}.${ext}?w=${size}`;
    return url;
  }

  export function avatar(user) {
    const id = user.photo ?? 'blank';
    const src = thumb(id, 64, 'png');
    return { src, alt: user.name };
  }

local:
  branch: main
  message: thumb takes the id, then one object for all of its settings
  text: |
    export function thumb(id, { size, ext }) {
      let url = `/img/${id}.${ext}?w=${size}`;
      return url;
    }

    export function avatar(user) {
      const id = user.photo ?? 'blank';
      const src = thumb(id, {
        size: 64,
        ext: 'png',
      });
      return { src, alt: user.name };
    }

remote:
  branch: feature/crop
  message: Add a crop setting to thumb, and crop avatars
  text: |
    export function thumb(id, size, ext, crop) {
      let url = `/img/${id}.${ext}?w=${size}`;
      if (crop) url += '&fit=crop';
      return url;
    }

    export function avatar(user) {
      const id = user.photo ?? 'blank';
      const src = thumb(id, 64, 'png', true);
      return { src, alt: user.name };
    }

checks:
  - name: thumb reads its settings from an object
    for: local
    run: "thumb('lake', { size: 200, ext: 'jpg' })"
    expect: "/img/lake.jpg?w=200"
  - name: crop is one of the settings in the object
    for: merge
    run: "thumb('lake', { size: 200, ext: 'jpg', crop: true })"
    expect: "/img/lake.jpg?w=200&fit=crop"
  - name: an avatar is a PNG, 64 wide
    for: local
    run: "avatar({ photo: 'p1' }).src.split('&')[0]"
    expect: "/img/p1.png?w=64"
  - name: an avatar is cropped
    for: remote
    run: "avatar({ photo: 'p2' }).src"
    expect: "/img/p2.png?w=64&fit=crop"

answers:
  - accepted: []
    solutions:
      - |
        export function thumb(id, { size, ext, crop }) {
      - |
        export function thumb(id, settings) {
          const { size, ext, crop = false } = settings;
    mistakes:
      - loses: local
        text: |
          export function thumb({ id, size, ext, crop }) {
      - loses: remote
        text: |
          export function thumb(id, { size, ext }, crop) {
    hint: The body already uses `crop`. Where do settings live now?
    why: >-
      main moved every setting into one object while feature/crop added a setting in the old style.
      The new setting follows the new convention, so `crop` joins the object.
  - accepted: []
    solutions:
      - |
        const src = thumb(id, {
          size: 64,
          ext: 'png',
          crop: true,
        });
      - |
        const look = { size: 64, ext: 'png' };
        const src = thumb(id, { ...look, crop: true });
    mistakes:
      - loses: local
        text: |
          const src = thumb(id, 64, 'png', { crop: true });
      - loses: remote
        text: |
          const look = { size: 64, ext: 'png' };
          const src = thumb(id, look, true);
    hint: A bare `true` meant something only because of its position.
    why: >-
      The call has to match the merged signature: main's object, with the `true` from feature/crop
      named as `crop`. JavaScript ignores an extra argument without complaint.
