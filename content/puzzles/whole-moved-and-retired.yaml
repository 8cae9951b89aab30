title: Tidied away, and then retired
tier: 5
concepts: [renamed-file, deleted-file]
base:
  fax.js: |
    export function sendFax(order) {
      return `FAX ${order.number}: ${order.text}`;
    }
  mail.js: |
    export function sendMail(order) {
      return `To ${order.address}: ${order.text}`;
    }
local:
  branch: main
  message: Put every way of sending in send/
  files:
    fax.js: null
    mail.js: null
    send/fax.js: |
      export function sendFax(order) {
        return `FAX ${order.number}: ${order.text}`;
      }
    send/mail.js: |
      export function sendMail(order) {
        return `To ${order.address}: ${order.text}`;
      }
remote:
  branch: chore/no-fax
  message: Stop sending faxes, since the line is cut off
  files:
    fax.js: null
checks:
  - name: orders go out by mail
    for: local
    file: send/mail.js
    run: "sendMail({ address: 'a', text: 'b' })"
    expect: "To a: b"
  - name: the fax code is gone
    for: merge
    file: send/mail.js
    run: import('./fax.js').then(() => 'still there', () => 'gone')
    expect: gone
answers:
  - file: send/fax.js
    accepted: [remote]
    why: main only moved the file along with its neighbour. chore/no-fax retired it, and nothing imports it.
    hint: Which branch had a reason that is about this very file?
