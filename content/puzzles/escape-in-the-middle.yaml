title: Escape at the right time
tier: 3
concepts: [order-matters]
path: src/chat.js

base: |
  export function bodyHtml(message) {
    let text = message.body.trim();
    return `<p>${text}</p>`;
  }

  export function authorHtml(message) {
    let name = message.author;
    return `<b>${name}</b>`;
  }

local:
  branch: main
  message: Show line breaks; cut author names to 8 characters
  text: |
    export function bodyHtml(message) {
      let text = message.body.trim();
      text = text.replaceAll('\n', '<br>');
      return `<p>${text}</p>`;
    }

    export function authorHtml(message) {
      let name = message.author;
      name = name.slice(0, 8);
      return `<b>${name}</b>`;
    }

remote:
  branch: fix/escape-html
  message: Escape HTML in messages and author names
  text: |
    const escapeHtml = (text) =>
      text
        .replaceAll('&', '&amp;')
        .replaceAll('<', '&lt;');

    export function bodyHtml(message) {
      let text = message.body.trim();
      text = escapeHtml(text);
      return `<p>${text}</p>`;
    }

    export function authorHtml(message) {
      let name = message.author;
      name = escapeHtml(name);
      return `<b>${name}</b>`;
    }

checks:
  - name: a line break becomes a br tag
    for: local
    run: "bodyHtml({ body: 'one\\ntwo' })"
    expect: "<p>one<br>two</p>"
  - name: a message is escaped
    for: remote
    run: "bodyHtml({ body: '1 < 2' })"
    expect: "<p>1 &lt; 2</p>"
  - name: a long name is cut to 8 characters
    for: local
    run: "authorHtml({ author: 'moderator-bot' })"
    expect: "<b>moderato</b>"
  - name: a name is escaped
    for: remote
    run: "authorHtml({ author: '<3' })"
    expect: "<b>&lt;3</b>"
  - name: cutting a name never splits an escape
    for: merge
    run: "authorHtml({ author: 'Sales & Support' })"
    expect: "<b>Sales &amp; </b>"

answers:
  - accepted: [both-remote-first]
    hint: What would `escapeHtml` do to a `<br>`?
    why: >-
      Escape first, then add the tags from main. The other way round, fix/escape-html escapes the
      `<br>` too, and readers see it as text.
  - accepted: [both-local-first]
    hint: Escaping makes text longer. Where could the cut land?
    why: >-
      Here the escape comes last. If main cuts a name that is already escaped, it counts `&amp;` as
      five characters and can slice it in half.
