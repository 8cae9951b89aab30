title: A reminder that calls the old name
tier: 5
concepts: [several-files]
base:
  desk.js: |
    import { fee } from './loans.js';

    export function checkIn(loan) {
      return { id: loan.id, due: fee(loan.days) };
    }
  loans.js: |
    // Amounts are in cents.
    export function fee(days) {
      return days * 20;
    }
local:
  branch: main
  message: Rename fee to lateFee
  files:
    desk.js: |
      import { lateFee } from './loans.js';

      export function checkIn(loan) {
        return { id: loan.id, due: lateFee(loan.days) };
      }
    loans.js: |
      // Amounts are in cents.
      export function lateFee(days) {
        return days * 20;
      }
remote:
  branch: feature/reminders
  message: Send reminders, and cap the fee at 500 cents
  files:
    loans.js: |
      // Amounts are in cents.
      export function fee(days) {
        return Math.min(days * 20, 500);
      }
    reminder.js: |
      import { fee } from './loans.js';

      export function reminder(loan) {
        return `You owe ${fee(loan.days)} cents`;
      }
checks:
  - name: the desk charges the late fee
    for: local
    file: desk.js
    run: "checkIn({ id: 1, days: 3 }).due"
    expect: 60
  - name: the fee stops at 500 cents
    for: remote
    file: desk.js
    run: "checkIn({ id: 1, days: 90 }).due"
    expect: 500
  - name: a reminder names the amount
    for: remote
    file: reminder.js
    run: "reminder({ days: 2 })"
    expect: You owe 40 cents
answers:
  - file: loans.js
    solutions:
      - |
        export function lateFee(days) {
          return Math.min(days * 20, 500);
      - |
        export function lateFee(days) {
          const cents = days * 20;
          return cents > 500 ? 500 : cents;
    why: main gave the function a new name, and feature/reminders capped its result. It needs both.
    hint: One branch changed the first line, and the other the second.
  - edits:
      - file: reminder.js
        replaces: import { fee } from './loans.js';
        text: import { lateFee } from './loans.js';
      - file: reminder.js
        replaces: "  return `You owe ${fee(loan.days)} cents`;"
        text: "  return `You owe ${lateFee(loan.days)} cents`;"
    why: feature/reminders wrote reminder.js while the function was still called `fee`. Git saw no conflict there, since main never had the file.
    hint: Which file could main not have updated?
