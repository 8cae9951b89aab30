title: Any image will do
tier: 2
concepts: [superset]
path: src/attachment.js

base: |
  export function viewerFor(file) {
    const type = file.type.toLowerCase();
    const isImage = type === 'image/png';
    if (isImage) return 'preview';
    if (type === 'text/plain') return 'editor';
    return 'download';
  }

local:
  branch: main
  message: Preview every kind of image
  text: |
    export function viewerFor(file) {
      const type = file.type.toLowerCase();
      const isImage = type.startsWith('image/');
      if (isImage) return 'preview';
      if (type === 'text/plain') return 'editor';
      return 'download';
    }

remote:
  branch: feature/webp
  message: Preview WebP images too
  text: |
    export function viewerFor(file) {
      const type = file.type.toLowerCase();
      const isImage =
        type === 'image/png' ||
        type === 'image/webp';
      if (isImage) return 'preview';
      if (type === 'text/plain') return 'editor';
      return 'download';
    }

checks:
  - name: GIF and AVIF images are previewed
    for: local
    run: "['image/gif', 'image/avif'].map((type) => viewerFor({ type }))"
    expect: [preview, preview]
  - name: PNG and WebP images are previewed
    for: remote
    run: "['image/png', 'image/webp'].map((type) => viewerFor({ type }))"
    expect: [preview, preview]
  - name: a ZIP file is downloaded
    for: merge
    run: "viewerFor({ type: 'application/zip' })"
    expect: download

answers:
  - accepted: [local]
    hint: Run `image/webp` and `image/gif` through each side.
    why: >-
      The test from main accepts every image type, WebP included. It does all that feature/webp
      wanted, in fewer lines.
