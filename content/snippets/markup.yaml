path: src/chat/markup.js
branches: [feature/rich-messages, fix/message-html]

text: |
  export const PREVIEW_CHARS = 30;

  const EMOJI = {
    smile: '🙂',
    heart: '💜',
  };

  function emoji(whole, name) {
    return EMOJI[name] ?? whole;
  }

  // Turns a chat message into HTML
  export function render(source) {
    const codes = /:(\w+):/g;
    let html = source.replace(codes, emoji);
    return html;
  }

  export function preview(message) {
    const [top] = message.split('\n');
    const fits = top.length <= PREVIEW_CHARS;
    let line = top.slice(0, PREVIEW_CHARS);
    return fits ? line : `${line}…`;
  }

checks:
  - name: a known emoji is drawn
    run: "render('hi :smile: :nope:')"
    expect: "hi 🙂 :nope:"
  - name: a preview is the first line
    run: preview('hello\nthere')
    expect: hello
  - name: a long preview is cut and marked
    run: preview('x'.repeat(200)).slice(PREVIEW_CHARS - 1)
    expect: x…
  - name: a preview that just fits is not marked
    run: preview('x'.repeat(PREVIEW_CHARS)).endsWith('x')
    expect: true

variables:
  - name: top
    renames: [head, first, lead]
    notes: [Later lines are not shown, The whole text if it has no break]
  - name: fits
    renames: [intact, uncut, short]
    notes: [Decides on the ellipsis, Nothing will be cut off]
  - name: source
    renames: [typed, text, markup]
    notes: [Short codes become emoji, Runs once for each message]

constants:
  - name: PREVIEW_CHARS
    values: [20, 24, 28, 40, 50, 60]
    notes: [Fits in a notification, The ellipsis is extra]

comments:
  - above: function emoji(whole, name) {
    notes: [Unknown names stay as typed, "Called for each :name: found", Looks up one short code]

twins:
  - after: export function preview(message) {
    spellings:
      - if (!message) return '';
      - message ??= '';
      - if (message == null) return '';
    messages: [preview a photo with no text, stop preview(null) from crashing]
    check: { name: a message without text has a blank preview, run: preview(null), expect: "" }

entries:
  - after: "smile: '🙂',"
    options:
      - text: "fire: '🔥',"
        message: add the fire emoji
        check: { name: the fire emoji is drawn, run: "render(':fire:')", expect: 🔥 }
      - text: "tada: '🎉',"
        message: add the party emoji
        check: { name: the party emoji is drawn, run: "render(':tada:')", expect: 🎉 }
      - text: "eyes: '👀',"
        message: add the eyes emoji
        check: { name: the eyes emoji is drawn, run: "render(':eyes:')", expect: 👀 }

steps:
  - after: let html = source.replace(codes, emoji);
    first:
      text: html = html.replaceAll('<', '&lt;');
      message: escape tags that users type
      check: { name: a typed tag is escaped, run: render('<b>'), expect: "&lt;b>" }
    second:
      text: html = html.replaceAll('\n', '<br>');
      message: show line breaks
      check: { name: a line break becomes a tag, run: render('a\nb'), expect: a<br>b }
    together:
      name: only typed tags are escaped
      run: render('1<2\nyes')
      expect: "1&lt;2<br>yes"
    reason: Escaping afterwards would also escape the <br> tags that the code itself wrote.
  - after: let line = top.slice(0, PREVIEW_CHARS);
    first:
      text: line = line.replaceAll('*', '');
      message: drop bold marks from previews
      check: { name: a preview has no bold marks, run: preview('*hi* all'), expect: hi all }
    second:
      text: line = line.replace(/^> /, '');
      message: start no preview with a > mark
      check: { name: a preview has no quote mark, run: preview('> hi all'), expect: hi all }
    together:
      name: a bold quote loses both marks
      run: preview('*> hi* all')
      expect: hi all
    reason: In "*> hi*" the quote mark is at the start only once the bold marks are gone.

fixes:
  - line: const [top] = message.split('\n');
    partial:
      text: const [top] = message.split(/\r?\n/);
      message: end a preview at a CRLF
      check: { name: a CRLF ends a preview, run: preview('hello\r\nthere'), expect: hello }
    full:
      text: const [top] = message.split(/[\r\n]/);
      message: end a preview at a lone CR
      check: { name: a lone CR ends a preview, run: preview('hello\rthere'), expect: hello }
    notes: [Later lines are not shown, The whole text if it has no break]
