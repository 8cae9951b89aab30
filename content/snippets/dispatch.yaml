path: src/time/dispatch.js
branches: [feature/dispatch-dates, fix/weekend-orders]

text: |
  export const CUTOFF_HOUR = 15;

  const HOLIDAYS = [
    '01-01',
    '12-25',
  ];

  export function isHoliday(iso) {
    const monthDay = iso.slice(-5);
    return HOLIDAYS.includes(monthDay);
  }

  // Days run from 0 (Monday) to 6 (Sunday)
  function addDays(start, count) {
    const week = 7;
    return (start + count) % week;
  }

  export function dispatchDay(order) {
    const late = order.hour >= CUTOFF_HOUR;
    let day = order.weekday;
    if (late) day = addDays(day, 1);
    return day;
  }

checks:
  - name: New Year's Day is a holiday
    run: "['2031-01-01', '2031-01-02'].map(isHoliday)"
    expect: [true, false]
  - name: an order before the cutoff leaves that day
    run: "dispatchDay({ weekday: 1, hour: CUTOFF_HOUR - 1 })"
    expect: 1
  - name: an order at the cutoff leaves the next day
    run: "dispatchDay({ weekday: 1, hour: CUTOFF_HOUR })"
    expect: 2
  - name: a late order on Sunday leaves on Monday
    run: "dispatchDay({ weekday: 6, hour: 23 })"
    expect: 0

variables:
  - name: iso
    renames: [stamp, date, when]
    notes: [The warehouse is closed on these, The year makes no difference]
  - name: late
    renames: [missed, tooLate, delayed]
    notes: [The van has already left, Hours are warehouse time]
  - name: start
    renames: [from, first, origin]
    notes: [Wraps round the end of the week, Monday is day 0]

constants:
  - name: CUTOFF_HOUR
    values: [11, 12, 14, 16, 17, 18]
    notes: [When the last van leaves, On the 24-hour clock]

comments:
  - above: export function dispatchDay(order) {
    notes: [When the parcel leaves us, Gives a day of the week, Shown on the order page]

twins:
  - after: export function isHoliday(iso) {
    spellings:
      - if (!iso) return false;
      - if (typeof iso !== 'string') return false;
    messages: [allow for an unset date, stop isHoliday(null) from crashing]
    check: { name: an unset date is not a holiday, run: isHoliday(null), expect: false }

entries:
  - after: "'01-01',"
    options:
      - text: "'05-01',"
        message: close on May Day
        check: { name: May Day is a holiday, run: isHoliday('2031-05-01'), expect: true }
      - text: "'07-14',"
        message: close on 14 July
        check: { name: "14 July is a holiday", run: isHoliday('2031-07-14'), expect: true }
      - text: "'11-11',"
        message: close on Armistice Day
        check: { name: Armistice Day is a holiday, run: isHoliday('2031-11-11'), expect: true }
      - text: "'12-24',"
        message: close on Christmas Eve
        check: { name: Christmas Eve is a holiday, run: isHoliday('2031-12-24'), expect: true }

steps:
  - after: if (late) day = addDays(day, 1);
    first:
      text: if (order.engraved) day = addDays(day, 2);
      message: allow two days for engraving
      check:
        name: engraving takes two days
        run: "dispatchDay({ weekday: 0, hour: 9, engraved: true })"
        expect: 2
    second:
      text: if (day > 4) day = 0;
      message: never dispatch at the weekend
      check:
        name: a Saturday order leaves on Monday
        run: "dispatchDay({ weekday: 5, hour: 9 })"
        expect: 0
    together:
      name: engraving that ends on Saturday leaves on Monday
      run: "dispatchDay({ weekday: 3, hour: 9, engraved: true })"
      expect: 0
    reason: Two days added after the weekend rule could land on a Saturday or a Sunday.

fixes:
  - line: const monthDay = iso.slice(-5);
    partial:
      text: const monthDay = iso.trimEnd().slice(-5);
      message: allow a space after a date
      check: { name: a space after a date is ignored, run: isHoliday('2031-12-25 '), expect: true }
    full:
      text: const monthDay = iso.slice(5, 10);
      message: accept a date with a time of day
      check: { name: a time after a date is ignored, run: "isHoliday('2031-12-25T09:30')", expect: true }
    notes: [In the form MM-DD, Holidays repeat every year]
