title: Unused, until now
tier: 5
concepts: [deleted-file]
base:
  post.js: |
    export function heading(post) {
      return `<h1>${post.title}</h1>`;
    }
  slug.js: |
    export function slug(title) {
      return title.toLowerCase().replaceAll(' ', '-');
    }
local:
  branch: main
  message: Delete slug.js, which nothing imports
  files:
    slug.js: null
remote:
  branch: feature/links
  message: Give each post a link, without punctuation
  files:
    post.js: |
      import { slug } from './slug.js';

      export function link(post) {
        return `/posts/${slug(post.title)}`;
      }

      export function heading(post) {
        return `<h1>${post.title}</h1>`;
      }
    slug.js: |
      export function slug(title) {
        const words = title.toLowerCase().match(/\w+/g);
        return words.join('-');
      }
checks:
  - name: a post has a link
    for: remote
    file: post.js
    run: "link({ title: 'Hello, world!' })"
    expect: /posts/hello-world
  - name: a post has a heading
    for: local
    file: post.js
    run: "heading({ title: 'Hi' })"
    expect: <h1>Hi</h1>
answers:
  - file: slug.js
    accepted: [remote]
    why: main deleted the file because nothing used it. feature/links now imports it in post.js, so that reason is gone.
    hint: Is the reason for the deletion still true of the merged files?
