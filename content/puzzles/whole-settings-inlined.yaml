title: A limit that moved into its only user
tier: 5
concepts: [deleted-file, several-files]
base:
  album.js: |
    import { MAX_CAPTION, MAX_PHOTOS } from './limits.js';

    export function canAdd(album) {
      return album.photos.length < MAX_PHOTOS;
    }

    export function caption(text) {
      return text.slice(0, MAX_CAPTION);
    }
  limits.js: |
    export const MAX_PHOTOS = 20;
    export const MAX_CAPTION = 140;
local:
  branch: main
  message: Drop limits.js, which only one file imports
  files:
    album.js: |
      const MAX_PHOTOS = 20;
      const MAX_CAPTION = 140;

      export function canAdd(album) {
        return album.photos.length < MAX_PHOTOS;
      }

      export function caption(text) {
        return text.slice(0, MAX_CAPTION);
      }
    limits.js: null
remote:
  branch: feature/big-albums
  message: Let an album hold 50 photos
  files:
    limits.js: |
      export const MAX_PHOTOS = 50;
      export const MAX_CAPTION = 140;
checks:
  - name: an album holds 50 photos
    for: remote
    file: album.js
    run: "[49, 50].map((n) => canAdd({ photos: Array(n) }))"
    expect: [true, false]
  - name: a caption is cut at 140 letters
    for: local
    file: album.js
    run: caption('a'.repeat(200)).length
    expect: 140
answers:
  - file: limits.js
    edits:
      - file: album.js
        replaces: const MAX_PHOTOS = 20;
        text: const MAX_PHOTOS = 50;
    why: main copied the limits into album.js, with the old 20. The 50 from feature/big-albums only counts if it is written there.
    hint: Where does `canAdd` get its limit from now?
