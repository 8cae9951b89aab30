title: One line, two new names
tier: 4
concepts: [imports, same-line]
path: src/comment.js

base: |
  import { trim } from './text.js';

  export function render(comment) {
    let html = trim(comment.body);
    return `<p>${html}</p>`;
  }

  export function renderAll(comments) {
    return comments.map(render).join('\n');
  }

local:
  branch: main
  message: Escape HTML in comments, so that nobody can post their own tags
  text: |
    import { escapeHtml, trim } from './text.js';

    export function render(comment) {
      let html = trim(comment.body);
      html = escapeHtml(html);
      return `<p>${html}</p>`;
    }

    export function renderAll(comments) {
      return comments.map(render).join('\n');
    }

remote:
  branch: feature/links
  message: Turn web addresses in comments into clickable <a> tags
  text: |
    import { linkify, trim } from './text.js';

    export function render(comment) {
      let html = trim(comment.body);
      html = linkify(html);
      return `<p>${html}</p>`;
    }

    export function renderAll(comments) {
      return comments.map(render).join('\n');
    }

modules:
  ./text.js: |
    export const trim = (text) => text.trim();
    export const escapeHtml = (text) => text.replaceAll('<', '&lt;').replaceAll('>', '&gt;');
    export const linkify = (text) => text.replace(/https:\S+/g, '<a href="$&">$&</a>');

checks:
  - name: a tag in a comment is escaped
    for: local
    run: |
      render({ body: ' <b> ' })
    expect: <p>&lt;b&gt;</p>
  - name: an address becomes a link
    for: remote
    run: |
      render({ body: 'https://example.com' })
    expect: <p><a href="https://example.com">https://example.com</a></p>

answers:
  - accepted: []
    hint: List the names that the merged file uses. Each may be imported only once.
    why: >-
      Each line lacks the other branch's new name, and taking both imports `trim` twice. Type one
      import with all three names.
    solutions:
      - |
        import {
          escapeHtml,
          linkify,
          trim,
        } from './text.js';
      - |
        import { escapeHtml, trim } from './text.js';
        import { linkify } from './text.js';
    mistakes:
      - loses: local
        text: |
          import { trim } from './text.js';
          import { linkify } from './text.js';
      - loses: remote
        text: |
          import { trim } from './text.js';
          import { escapeHtml } from './text.js';
  - accepted: [both-local-first]
    hint: One step removes tags and the other makes them.
    why: >-
      main's escaping has to come first. Run after the step from feature/links, it would turn the
      new `<a>` tags into plain text.
