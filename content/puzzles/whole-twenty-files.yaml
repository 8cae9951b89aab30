title: Twenty files, and three that matter
tier: 5
concepts: [several-files]
base:
  README.md: |
    # Cinema
    Sells seats for one screen.
  package.json: |
    {
      "name": "cinema",
      "type": "module"
    }
  src/booking.js: |
    import { price } from './price.js';

    export function book(seat, age) {
      return { seat, cents: price(age) };
    }
  src/clock.js: |
    export function clock(minutes) {
      const rest = String(minutes % 60).padStart(2, '0');
      return `${Math.floor(minutes / 60)}:${rest}`;
    }
  src/films.js: |
    export const FILMS = [
      { title: 'North Wind', minutes: 104 },
      { title: 'Paper Moons', minutes: 88 },
    ];
  src/hall.js: |
    export const ROWS = 12;
    export const SEATS_IN_ROW = 18;
  src/hours.js: |
    export const OPENS = 14 * 60;
    export const CLOSES = 23 * 60;
  src/money.js: |
    export function euros(cents) {
      return `€${(cents / 100).toFixed(2)}`;
    }
  src/poster.js: |
    import { euros } from './money.js';
    import { price } from './price.js';

    export function poster(film) {
      return `${film.title}, ${euros(price(30))}`;
    }
  src/price.js: |
    export function price(age) {
      if (age < 12) return 500;
      return 900;
    }
  src/ratings.js: |
    export function mayWatch(age, film) {
      return age >= (film.from ?? 0);
    }
  src/refund.js: |
    export function refund(booking, hoursLeft) {
      return hoursLeft >= 2 ? booking.cents : 0;
    }
  src/schedule.js: |
    import { OPENS } from './hours.js';

    export function start(slot) {
      return OPENS + slot * 150;
    }
  src/seats.js: |
    export function label(row, seat) {
      return String.fromCharCode(65 + row) + seat;
    }
  src/snacks.js: |
    export const SNACKS = {
      popcorn: 450,
    };
  src/staff.js: |
    export function ushersFor(guests) {
      return Math.ceil(guests / 80);
    }
  src/ticket.js: |
    import { euros } from './money.js';

    export function ticket({ seat, cents }) {
      return `Seat ${seat}, ${euros(cents)}`;
    }
  src/vouchers.js: |
    export function redeem(cents, voucher) {
      return Math.max(0, cents - voucher.cents);
    }
local:
  branch: main
  message: Let price() take a guest, sell water, and open at noon
  files:
    src/booking.js: |
      import { price } from './price.js';

      export function book(seat, age) {
        return { seat, cents: price({ age }) };
      }
    src/hours.js: |
      export const OPENS = 12 * 60;
      export const CLOSES = 23 * 60;
    src/poster.js: |
      import { euros } from './money.js';
      import { price } from './price.js';

      export function poster(film) {
        return `${film.title}, ${euros(price({ age: 30 }))}`;
      }
    src/price.js: |
      export function price({ age }) {
        if (age < 12) return 500;
        return 900;
      }
    src/snacks.js: |
      export const SNACKS = {
        popcorn: 450,
        water: 200,
      };
remote:
  branch: feature/families
  message: Add group bookings and juice, and let children under 14 pay less
  files:
    README.md: |
      # Cinema
      Sells seats for one screen.
      Groups book together.
    src/boosters.js: |
      export function boostersFor(ages) {
        return ages.filter((age) => age < 6).length;
      }
    src/group.js: |
      import { price } from './price.js';

      export function groupPrice(ages) {
        let cents = 0;
        for (const age of ages) cents += price(age);
        return cents;
      }
    src/price.js: |
      export function price(age) {
        if (age < 14) return 500;
        return 900;
      }
    src/snacks.js: |
      export const SNACKS = {
        popcorn: 450,
        juice: 250,
      };
checks:
  - name: price() takes a guest
    for: local
    file: src/price.js
    run: "price({ age: 8 })"
    expect: 500
  - name: water is on sale
    for: local
    file: src/snacks.js
    run: SNACKS.water
    expect: 200
  - name: a child of 13 pays less
    for: remote
    file: src/booking.js
    run: book('A1', 13).cents
    expect: 500
  - name: juice is on sale
    for: remote
    file: src/snacks.js
    run: SNACKS.juice
    expect: 250
  - name: a child in a group pays less
    for: remote
    file: src/group.js
    run: groupPrice([40, 8])
    expect: 1400
answers:
  - file: src/price.js
    solutions:
      - |
        export function price({ age }) {
          if (age < 14) return 500;
      - |
        export function price(guest) {
          if (guest.age < 14) return 500;
    why: main changed the parameter, and feature/families the age. The function needs both.
    hint: Compare each of the two lines with the base.
  - file: src/snacks.js
    accepted: [both-local-first, both-remote-first]
    why: Each branch added a snack, and their order does not matter.
    hint: Was either line in the base?
  - edits:
      - file: src/group.js
        replaces: "  for (const age of ages) cents += price(age);"
        text: "  for (const age of ages) cents += price({ age });"
    why: The new group.js passes a bare age to `price`, which takes a guest since main changed it. So every child paid in full.
    hint: Start with the files that feature/families added.
