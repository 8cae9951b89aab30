path: src/logger.js
branches: [feature/log-format, fix/noisy-logs]

text: |
  export const MAX_CHARS = 200;

  const LEVELS = {
    debug: 10,
    info: 20,
    error: 40,
  };

  function isEnabled(level, threshold) {
    const rank = LEVELS[level];
    return rank >= LEVELS[threshold];
  }

  export function tidy(message) {
    let text = String(message);
    return text.slice(0, MAX_CHARS);
  }

  // Null means that nothing is written
  export function format(event, minimum) {
    const { severity, body } = event;
    if (event.path === '/login') return null;
    if (!isEnabled(severity, minimum)) {
      return null;
    }
    const flat = tidy(body).replace('\n', ' ');
    return `[${severity}] ${flat}`;
  }

checks:
  - name: an error is written at the info level
    run: "format({ severity: 'error', body: 'disk\\nfull' }, 'info')"
    expect: "[error] disk full"
  - name: debug output is hidden at the info level
    run: "format({ severity: 'debug', body: 'tick' }, 'info')"
    expect: null
  - name: a long message is cut short
    run: tidy('x'.repeat(2000)).length - MAX_CHARS
    expect: 0

variables:
  - name: threshold
    renames: [floor, cutoff, lowest]
    notes: [Higher numbers are more severe, False for an unknown name]
  - name: event
    renames: [entry, record, report]
    notes: [Builds one log line, The tag comes first]
  - name: flat
    renames: [line, rest, tail]
    notes: [The collector reads line by line, The part after the tag]

constants:
  - name: MAX_CHARS
    values: [80, 120, 160, 256, 500, 1000]
    notes: [Longer messages are cut, Keeps the log bill down]

functions:
  - name: isEnabled
    notes: [Higher numbers are more severe, False for an unknown name]

comments:
  - above: const LEVELS = {
    notes: [The gaps leave room for more, Only the order of the numbers matters, Severity by name]

twins:
  - after: export function tidy(message) {
    spellings:
      - if (message == null) return '';
      - message ??= '';
    messages: [log a missing message as blank, stop logging the word undefined]
    check: { name: a missing message is blank, run: tidy(undefined), expect: "" }

entries:
  - after: "info: 20,"
    options:
      - text: "warn: 30,"
        message: add a warn level
        check:
          name: a warning is written at the info level
          run: "format({ severity: 'warn', body: 'slow' }, 'info')"
          expect: "[warn] slow"
      - text: "notice: 25,"
        message: add a notice level
        check:
          name: a notice is written at the info level
          run: "format({ severity: 'notice', body: 'up' }, 'info')"
          expect: "[notice] up"
      - text: "audit: 35,"
        message: add an audit level
        check:
          name: an audit event is written at the info level
          run: "format({ severity: 'audit', body: 'ok' }, 'info')"
          expect: "[audit] ok"

steps:
  - after: let text = String(message);
    first:
      text: text = text.replaceAll('%3D', '=');
      message: decode %3D in logged URLs
      check: { name: an encoded equals sign is decoded, run: tidy('page%3D2'), expect: page=2 }
    second:
      text: text = text.replace(/pin=\d+/g, 'pin=*');
      message: keep PINs out of the log
      check: { name: a PIN is masked, run: tidy('pin=1234 sent'), expect: pin=* sent }
    together:
      name: an encoded PIN is masked too
      run: tidy('pin%3D1234')
      expect: pin=*
    reason: The mask looks for an equals sign, so decoding afterwards would write an unmasked PIN to the log.

fixes:
  - line: const flat = tidy(body).replace('\n', ' ');
    partial:
      text: const flat = tidy(body).replace(/\n/g, ' ');
      message: flatten every line break
      check:
        name: every line break becomes a space
        run: "format({ severity: 'info', body: 'a\\nb\\nc' }, 'info')"
        expect: "[info] a b c"
    full:
      text: const flat = tidy(body).replace(/\s/g, ' ');
      message: flatten tabs as well as breaks
      check:
        name: tabs and line breaks become spaces
        run: "format({ severity: 'info', body: 'a\\tb\\nc\\nd' }, 'info')"
        expect: "[info] a b c d"
    notes: [The collector reads line by line, The part after the tag]

removals:
  - text: if (event.path === '/login') return null;
    message: log sign-in requests too
    check:
      name: a sign-in is logged
      run: "format({ severity: 'info', body: 'in', path: '/login' }, 'info')"
      expect: "[info] in"
    notes: [Too busy a route to log, Sign-ins are counted elsewhere]
