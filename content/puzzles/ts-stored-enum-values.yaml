title: The number is already stored
tier: 2
concepts: [enums, order-matters]
path: src/invoice.ts

base: |
  // The database holds these as numbers.
  export enum Status {
    Draft,
    Sent,
  }

  export function nameOf(stored: Status): string {
    return Status[stored];
  }

local:
  branch: main
  message: Add Paid; live invoices are already saved with it
  text: |
    // The database holds these as numbers.
    export enum Status {
      Draft,
      Sent,
      Paid,
    }

    export function nameOf(stored: Status): string {
      return Status[stored];
    }

remote:
  branch: feature/cancel
  message: Add Cancelled, for the next release
  text: |
    // The database holds these as numbers.
    export enum Status {
      Draft,
      Sent,
      Cancelled,
    }

    export function nameOf(stored: Status): string {
      return Status[stored];
    }

checks:
  - name: an invoice that was saved as paid is still paid
    for: local
    run: "nameOf(2)"
    expect: "Paid"
  - name: Cancelled is a status of its own
    for: remote
    run: "nameOf(Status.Cancelled)"
    expect: "Cancelled"
  - name: older invoices keep their meaning
    for: merge
    run: "[nameOf(0), nameOf(1)]"
    expect: ["Draft", "Sent"]

answers:
  - accepted: [both-local-first]
    hint: A member gets its number from its place. Which new number is in the database already?
    why: >-
      Each branch gave its new member the number 2. Invoices from main are saved with it, so
      `Paid` keeps its place, and `Cancelled` follows as 3. The other order compiles too, and
      turns every paid invoice into a cancelled one.
