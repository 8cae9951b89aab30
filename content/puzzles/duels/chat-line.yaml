title: A line of chat
path: chat/line.js

base: |
  // One message, as the chat window shows it.
  export function chatLine(author, text, { mark = '>' } = {}) {
    return `${mark} ${author}: ${text}`;
  }

checks:
  - name: 'a plain message is "> Al: hi"'
    run: chatLine('Al', 'hi')
    expect: "> Al: hi"
  - name: the mark can be chosen
    run: "chatLine('Al', 'hi', { mark: '#' })"
    expect: "# Al: hi"

rounds:
  - tickets:
      - title: Show when a message was sent
        branch: feature/time
        text: >-
          Add an option `time` to `chatLine`, next to `mark`. When it is given, the line starts with it in square
          brackets: `chatLine('Al', 'hi', { time: '9:05' })` gives `[9:05] > Al: hi`. Without it, the line stays as it
          is.
        checks:
          - name: the time comes first
            run: "chatLine('Al', 'hi', { time: '9:05' })"
            expect: "[9:05] > Al: hi"
          - name: a time works with another mark
            run: "chatLine('Bo', 'yo', { mark: '#', time: '12:30' })"
            expect: "[12:30] # Bo: yo"
          - name: the time comes first, whatever other options are given
            run: "chatLine('Al', 'hi', { time: '9:05', edited: true }).slice(0, 7)"
            expect: "[9:05] "
        changes:
          - edits:
              - replace: |
                  export function chatLine(author, text, { mark = '>' } = {}) {
                    return `${mark} ${author}: ${text}`;
                with: |
                  export function chatLine(author, text, { mark = '>', time } = {}) {
                    const stamp = time ? `[${time}] ` : '';
                    return `${stamp}${mark} ${author}: ${text}`;
          - edits:
              - replace: export function chatLine(author, text, { mark = '>' } = {}) {
                with: |
                  export function chatLine(author, text, { mark = '>', time = '' } = {}) {
                    if (time) mark = `[${time}] ${mark}`;
          - edits:
              - replace: |
                  export function chatLine(author, text, { mark = '>' } = {}) {
                    return `${mark} ${author}: ${text}`;
                with: |
                  export function chatLine(author, text, options = {}) {
                    const line = `${options.mark ?? '>'} ${author}: ${text}`;
                    return options.time ? `[${options.time}] ${line}` : line;

      - title: Mark edited messages
        branch: feature/edited
        text: >-
          Add an option `edited` to `chatLine`, next to `mark`. When it is `true`, the line ends with a space and
          `(edited)`: `chatLine('Al', 'hi', { edited: true })` gives `> Al: hi (edited)`. Otherwise the line stays as
          it is.
        checks:
          - name: an edited message says so
            run: "chatLine('Al', 'hi', { edited: true })"
            expect: "> Al: hi (edited)"
          - name: '"edited: false" adds nothing'
            run: "chatLine('Al', 'hi', { edited: false })"
            expect: "> Al: hi"
          - name: '"(edited)" comes last, whatever other options are given'
            run: "chatLine('Al', 'hi', { time: '9:05', edited: true }).slice(-9)"
            expect: " (edited)"
        changes:
          - edits:
              - replace: |
                  export function chatLine(author, text, { mark = '>' } = {}) {
                    return `${mark} ${author}: ${text}`;
                with: |
                  export function chatLine(author, text, { mark = '>', edited } = {}) {
                    const note = edited ? ' (edited)' : '';
                    return `${mark} ${author}: ${text}${note}`;
          - edits:
              - replace: export function chatLine(author, text, { mark = '>' } = {}) {
                with: |
                  export function chatLine(author, text, { mark = '>', edited } = {}) {
                    if (edited) text += ' (edited)';
          - edits:
              - replace: |
                  export function chatLine(author, text, { mark = '>' } = {}) {
                    return `${mark} ${author}: ${text}`;
                with: |
                  export function chatLine(author, text, options = {}) {
                    const { mark = '>', edited = false } = options;
                    const line = `${mark} ${author}: ${text}`;
                    return edited ? `${line} (edited)` : line;

    merged: |
      // One message, as the chat window shows it.
      export function chatLine(author, text, options = {}) {
        const { mark = '>', time, edited } = options;
        const stamp = time ? `[${time}] ` : '';
        const note = edited ? ' (edited)' : '';
        return `${stamp}${mark} ${author}: ${text}${note}`;
      }
    why: >-
      Both tickets add an option to the same signature. A right merge has one function that takes both options, and
      one line that shows both.
