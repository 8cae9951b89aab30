title: Last one out
tier: 2
concepts: [async, order-matters]
path: src/log-writer.js

base: |
  export async function writeLog(disk, lines) {
    const file = await disk.open('app.log');
    for (const line of lines) {
      // Buffered: only flush() reaches the disk.
      file.write(`${line}\n`);
    }
    return lines.length;
  }

local:
  branch: main
  message: Close the log file when writing is done
  text: |
    export async function writeLog(disk, lines) {
      const file = await disk.open('app.log');
      for (const line of lines) {
        // Buffered: only flush() reaches the disk.
        file.write(`${line}\n`);
      }
      await file.close();
      return lines.length;
    }

remote:
  branch: fix/lost-lines
  message: Flush buffered lines to disk before returning
  text: |
    export async function writeLog(disk, lines) {
      const file = await disk.open('app.log');
      for (const line of lines) {
        // Buffered: only flush() reaches the disk.
        file.write(`${line}\n`);
      }
      await file.flush();
      return lines.length;
    }

checks:
  - name: the file is closed by the time writeLog returns
    for: local
    run: |
      let state = 'open';
      const later = async () => { for (let i = 0; i < 20; i++) await null; };
      const file = { write() {}, async flush() {}, async close() { await later(); state = 'closed'; } };
      writeLog({ open: async () => file }, ['started']).then(() => state)
    expect: closed
  - name: every line reaches the disk
    for: remote
    run: |
      let buffer = '', saved = '', closed = false;
      const later = async () => { for (let i = 0; i < 20; i++) await null; };
      const file = {
        write(text) { buffer += text; },
        async flush() {
          await later();
          if (closed) throw new Error('cannot flush a closed file');
          saved += buffer;
          buffer = '';
        },
        async close() { closed = true; },
      };
      writeLog({ open: async () => file }, ['started', 'stopped']).then(() => saved)
    expect: "started\nstopped\n"

answers:
  - accepted: [both-remote-first]
    hint: Both calls are wanted. What can still be done with a file once it is closed?
    why: >-
      The flush from fix/lost-lines has to finish while the file is open, so the close from main
      comes last. The other way round, the buffered lines never reach the disk.
