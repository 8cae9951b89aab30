title: The way out that nobody saw
tier: 4
concepts: [clean-but-broken, order-matters]
path: src/printer.js

base: |
  export function print(printer, job) {
    const pages = job.pages.filter(Boolean);

    printer.feed(`Cover: ${job.title}`);
    for (const page of pages) {
      printer.feed(page);
    }
    return 'done';
  }

local:
  branch: main
  message: A job with only blank pages returns "empty" and prints no cover
  text: |
    export function print(printer, job) {
      const pages = job.pages.filter(Boolean);
      if (pages.length === 0) return 'empty';

      printer.feed(`Cover: ${job.title}`);
      for (const page of pages) {
        printer.feed(page);
      }
      return 'done';
    }

remote:
  branch: fix/one-job-at-a-time
  message: The printer is busy during a job, and free again afterwards
  text: |
    export function print(printer, job) {
      if (printer.busy) return 'busy';
      printer.busy = true;

      const pages = job.pages.filter(Boolean);

      printer.feed(`Cover: ${job.title}`);
      for (const page of pages) {
        printer.feed(page);
      }
      printer.busy = false;
      return 'done';
    }

checks:
  - name: a blank job prints nothing
    for: local
    run: |
      const fed = [];
      [print({ feed: (page) => fed.push(page) }, { title: 'Memo', pages: [''] }), fed]
    expect: ["empty", []]
  - name: a busy printer refuses a job
    for: remote
    run: "print({ busy: true, feed() {} }, { title: 'Memo', pages: ['one'] })"
    expect: "busy"
  - name: the printer is busy while it prints
    for: remote
    run: |
      const seen = [];
      const printer = { busy: false, feed: () => seen.push(printer.busy) };
      print(printer, { title: 'Memo', pages: ['one'] });
      seen
    expect: [true, true]
  - name: the printer takes another job after a finished one
    for: remote
    run: |
      const printer = { busy: false, feed() {} };
      [1, 2].map(() => print(printer, { title: 'Memo', pages: ['one'] }))
    expect: ["done", "done"]
  - name: the printer takes another job after a blank one
    for: remote
    run: |
      const printer = { busy: false, feed() {} };
      print(printer, { title: 'Memo', pages: [''] });
      print(printer, { title: 'Memo', pages: ['one'] })
    expect: "done"
  - name: a blank job does not free a printer that is busy with another
    for: remote
    run: |
      const printer = { busy: true, feed() {} };
      print(printer, { title: 'Memo', pages: [''] });
      print(printer, { title: 'Memo', pages: ['one'] })
    expect: "busy"
  - name: a job prints its cover and its pages
    for: merge
    run: |
      const fed = [];
      print({ feed: (page) => fed.push(page) }, { title: 'Memo', pages: ['one', '', 'two'] });
      fed
    expect: ["Cover: Memo", "one", "two"]

answers:
  - accepted: []
    replaces: |
      printer.busy = true;

      const pages = job.pages.filter(Boolean);
      if (pages.length === 0) return 'empty';
    solutions:
      - |
        const pages = job.pages.filter(Boolean);
        if (pages.length === 0) return 'empty';
        printer.busy = true;
      - |
        printer.busy = true;

        const pages = job.pages.filter(Boolean);
        if (pages.length === 0) {
          printer.busy = false;
          return 'empty';
        }
    mistakes:
      - loses: local
        text: |
          printer.busy = true;

          const pages = job.pages.filter(Boolean);
      - loses: remote
        text: |
          const pages = job.pages.filter(Boolean);
          if (pages.length === 0) return 'empty';
    hint: Follow every `return`. What state does each one leave the printer in?
    why: >-
      fix/one-job-at-a-time frees the printer at the only exit it knew of, and main added another
      exit above it. After one blank job the printer stays busy for ever. Return before taking the
      printer, or free it on that path too.
