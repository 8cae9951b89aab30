title: The stowaway line
tier: 3
concepts: [cherry-pick, reading-the-base]
path: src/card.js
operation: cherry-pick

base: |
  import { escapeHtml } from './html.js';

  export function card(post) {
    const title = post.title;
    const body = escapeHtml(post.body);

    let html = `<h2>${title}</h2>`;
    html += `<p>${body}</p>`;
    const tags = post.tags.join(', ');
    html += `<i>${tags}</i>`;
    return html;
  }

local:
  branch: release/2.x
  message: Escape < in titles (posts in 2.x have no tags)
  text: |
    import { escapeHtml } from './html.js';

    export function card(post) {
      const title =
        post.title.replaceAll('<', '&lt;');
      const body = escapeHtml(post.body);

      let html = `<h2>${title}</h2>`;
      html += `<p>${body}</p>`;
      return html;
    }

remote:
  branch: main
  message: Escape all HTML characters in titles and tags
  text: |
    import { escapeHtml } from './html.js';

    export function card(post) {
      const title = escapeHtml(post.title);
      const body = escapeHtml(post.body);

      let html = `<h2>${title}</h2>`;
      html += `<p>${body}</p>`;
      const tags = escapeHtml(post.tags.join(', '));
      html += `<i>${tags}</i>`;
      return html;
    }

modules:
  ./html.js: |
    export function escapeHtml(text) {
      return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
    }

checks:
  - name: a < in a title is escaped
    for: local
    run: "card({ title: '1 < 2', body: '', tags: [] }).split('<p>')[0]"
    expect: "<h2>1 &lt; 2</h2>"
  - name: "& and > in a title are escaped"
    for: remote
    run: "card({ title: 'Q&A > FAQ', body: '', tags: [] }).split('<p>')[0]"
    expect: "<h2>Q&amp;A &gt; FAQ</h2>"
  - name: a 2.x post, which has no tags, gets its card
    for: local
    run: "card({ title: 'News', body: 'Open today' })"
    expect: "<h2>News</h2><p>Open today</p>"

answers:
  - accepted: [remote]
    hint: Does either version escape everything that the other one does?
    why: >-
      The picked commit escapes every HTML character, including the `<` that the release patched by
      itself. This is the fix you came for, so it replaces the partial one.
  - accepted: [local]
    hint: The base has these lines. Did the release ever have them?
    why: >-
      In a cherry-pick the base is the picked commit's parent on main, so it can hold code that the
      release never had. The release has no tags to escape. Taking these lines would bring in part
      of a feature, and crash on `post.tags`.
