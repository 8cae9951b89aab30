title: The edit has to move too
tier: 4
concepts: [moved-code, delete-vs-modify]
path: src/booking.js

base: |
  export function book(visit, db, mail, log) {
    const { email, day } = visit;
    mail.send(email, 'Booked');
    if (db.isFull(day)) {
      throw new Error('That day is full');
    }
    const id = db.save(visit);
    return id;
  }

local:
  branch: main
  message: Say which day in the confirmation; log each booking once it is saved
  text: |
    export function book(visit, db, mail, log) {
      const { email, day } = visit;
      mail.send(email, `Booked for ${day}`);
      if (db.isFull(day)) {
        throw new Error('That day is full');
      }
      const id = db.save(visit);
      log.push(id);
      return id;
    }

remote:
  branch: fix/confirm-after-save
  message: Send the confirmation only after the booking is saved
  text: |
    export function book(visit, db, mail, log) {
      const { email, day } = visit;
      if (db.isFull(day)) {
        throw new Error('That day is full');
      }
      const id = db.save(visit);
      mail.send(email, 'Booked');
      return id;
    }

checks:
  - name: one confirmation is sent, and it names the day
    for: local
    run: |
      const sent = [];
      const db = { isFull: () => false, save: () => 7 };
      book({ email: 'guest@example.com', day: 'Friday' }, db, { send: (...mail) => sent.push(mail) }, []);
      sent
    expect: [[guest@example.com, Booked for Friday]]
  - name: a saved booking is logged
    for: local
    run: |
      const log = [];
      book({ email: 'guest@example.com', day: 'Friday' }, { isFull: () => false, save: () => 7 }, { send() {} }, log);
      log
    expect: [7]
  - name: the confirmation follows the save
    for: remote
    run: |
      const events = [];
      const db = { isFull: () => false, save: () => events.push('save') };
      book({ email: 'guest@example.com', day: 'Friday' }, db, { send: () => events.push('mail') }, []);
      events
    expect: [save, mail]

answers:
  - accepted: [remote]
    hint: The line is missing from one branch. Was it deleted, or can you find it further down?
    why: >-
      fix/confirm-after-save moved this line below the save, so it must go from here, or a guest
      turned away from a full day still gets a confirmation. main's new wording belongs in the
      line's new place.
  - accepted: []
    hint: The moved line is a copy of the base. What has happened to the original since?
    why: >-
      Git sees a move as a deletion and an addition, so it does not carry an edit along. Keep main's
      log line, and give the line that fix/confirm-after-save moved here main's new wording.
    solutions:
      - |
        log.push(id);
        mail.send(email, `Booked for ${day}`);
      - |
        mail.send(email, 'Booked for ' + day);
        log.push(id);
    mistakes:
      - loses: local
        text: |
          mail.send(email, `Booked for ${day}`);
      - loses: remote
        text: |
          log.push(id);
          const text = `Booked for ${day}`;
