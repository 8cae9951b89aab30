title: Unused until now
tier: 4
concepts: [delete-vs-modify, deliberate-deletion]
path: src/alerts.js

base: |
  function clip(text) {
    return text.slice(0, 70);
  }

  export function notify(user, text, out) {
    out.email(user.email, text);
    if (user.muted) return;

    out.page(user.pager, clip(text));
    out.sms(user.phone, text);
  }

local:
  branch: main
  message: Drop pagers, and the clip helper that only they used
  text: |
    export function notify(user, text, out) {
      out.email(user.email, text);
      if (user.muted) return;

      out.sms(user.phone, text);
    }

remote:
  branch: fix/long-texts
  message: Clip text messages as well as pages, and mark the cut with "..."
  text: |
    function clip(text) {
      if (text.length <= 70) return text;
      return text.slice(0, 67) + '...';
    }

    export function notify(user, text, out) {
      out.email(user.email, text);
      if (user.muted) return;

      out.page(user.pager, clip(text));
      out.sms(user.phone, clip(text));
    }

checks:
  - name: an alert goes out by email and text message only
    for: local
    run: |
      const used = [];
      const via = (name) => () => used.push(name);
      notify({}, 'Disk full', { email: via('email'), sms: via('sms'), page: via('page') });
      used
    expect: ["email", "sms"]
  - name: a long text message is cut to 70 characters, ending in "..."
    for: remote
    run: |
      let sent = '';
      notify({}, 'x'.repeat(100), { email() {}, page() {}, sms: (to, text) => { sent = text; } });
      [sent.length, sent.slice(-4)]
    expect: [70, "x..."]
  - name: a short text message reaches the phone whole
    for: merge
    run: |
      let sent;
      notify({ phone: '555-0100' }, 'Disk full', { email() {}, page() {}, sms: (...args) => { sent = args; } });
      sent
    expect: ["555-0100", "Disk full"]
  - name: a message of exactly 70 characters is not cut
    for: merge
    run: |
      let sent = '';
      notify({}, 'x'.repeat(67) + 'end', { email() {}, page() {}, sms: (to, text) => { sent = text; } });
      sent.slice(-3)
    expect: "end"

answers:
  - accepted: [remote]
    hint: Why was the helper deleted? Is that reason still true after the merge?
    why: >-
      main deleted `clip` only because nothing used it any more. fix/long-texts gives it a new
      caller, so the helper stays, in its improved form.
  - accepted: []
    solutions:
      - |
        out.sms(user.phone, clip(text));
      - |
        const short = clip(text);
        out.sms(user.phone, short);
    mistakes:
      - loses: local
        text: |
          const short = clip(text);
          out.page(user.pager, short);
          out.sms(user.phone, short);
      - loses: remote
        text: |
          out.sms(user.phone, text.slice(0, 70));
    hint: Compare each line with the base. One was deleted, and a different one was changed.
    why: >-
      main removed the pager on purpose, and fix/long-texts changed the line next to it. Keep the
      clipped text message and leave the pager out.
