title: The same import twice
tier: 2
concepts: [duplicates, imports]
path: src/loan.js

base: |
  import { title } from './books.js';

  export function heading(loan) {
    return title(loan.book);
  }

  export function start(loan) {
    return loan.day;
  }

  export function due(loan) {
    return 'Ask at the desk';
  }

local:
  branch: main
  message: Show the due date, 14 days after the loan starts
  text: |
    import { addDays, format } from './dates.js';
    import { title } from './books.js';

    export function heading(loan) {
      return title(loan.book);
    }

    export function start(loan) {
      return loan.day;
    }

    export function due(loan) {
      return format(addDays(loan.day, 14));
    }

remote:
  branch: readable-dates
  message: Show the start date in words
  text: |
    import { format } from './dates.js';
    import { title } from './books.js';

    export function heading(loan) {
      return title(loan.book);
    }

    export function start(loan) {
      return format(loan.day);
    }

    export function due(loan) {
      return 'Ask at the desk';
    }

modules:
  ./dates.js: |
    export const addDays = (day, count) => day + count;
    export const format = (day) => `${day} May`;
  ./books.js: |
    export const title = (book) => book.title;

checks:
  - name: a loan is due after 14 days
    for: local
    run: |
      due({ day: 3 })
    expect: 17 May
  - name: the start date is in words
    for: remote
    run: |
      start({ day: 3 })
    expect: 3 May

answers:
  - accepted: [local]
    hint: Which names does the file need, and how many times may each be imported?
    why: >-
      The line from main brings in `addDays` and `format`, which covers readable-dates too. Taking
      both imports `format` twice, and JavaScript refuses to load the file.
