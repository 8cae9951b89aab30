path: src/contacts/phone.js
branches: [feature/sms-alerts, fix/phone-formats]

text: |
  export const VISIBLE_DIGITS = 3;

  const DIAL_CODES = {
    DE: '+49',
    FR: '+33',
  };

  // Drops the trunk zero of a national number
  function withCode(digits, country) {
    const code = DIAL_CODES[country];
    return code + digits.replace(/^0/, '');
  }

  export function normalise(input, region) {
    const bare = input.replace(' ', '');
    let number = bare.replace(/^tel:/, '');
    return withCode(number, region);
  }

  export function mask(phone) {
    const hidden = phone.length - VISIBLE_DIGITS;
    if (phone.startsWith('+49800')) return phone;
    const tail = phone.slice(hidden);
    return tail.padStart(phone.length, '*');
  }

checks:
  - name: a national number gains its dial code
    run: normalise('030 1234', 'DE')
    expect: "+49301234"
  - name: "a tel: link is understood"
    run: normalise('tel:0123', 'FR')
    expect: "+33123"
  - name: a mask shows only the last digits
    run: mask('+33123456789').replaceAll('*', '') === '123456789'.slice(-VISIBLE_DIGITS)
    expect: true
  - name: a mask keeps the length
    run: mask('+33123456789').length
    expect: 12

variables:
  - name: input
    renames: [typed, raw, text]
    notes: [Gives the form that we store, The result starts with a plus]
  - name: digits
    renames: [national, local, rest]
    notes: [Builds the international form, Expects no spaces]
  - name: hidden
    renames: [covered, starred, cut]
    notes: [How many become stars, Counts the plus sign too]

constants:
  - name: VISIBLE_DIGITS
    values: [1, 2, 4, 5, 6]
    notes: [Enough to recognise a number, Counted from the end]

functions:
  - name: withCode
    notes: [Builds the international form, Expects a known region]

comments:
  - above: export function mask(phone) {
    notes: [For receipts and support screens, Keeps the length the same, A star for each masked character]

twins:
  - after: export function mask(phone) {
    spellings:
      - if (!phone) return '';
      - if (phone == null) return '';
    messages: [show a missing number as blank, stop mask(null) from crashing]
    check: { name: a missing number is blank, run: mask(null), expect: "" }

steps:
  - after: let number = bare.replace(/^tel:/, '');
    first:
      text: number = number.replace(/^00/, '+');
      message: read a leading 00 as a plus
      check:
        name: a leading 00 is read as a plus
        run: normalise('0033123', 'DE').endsWith('+33123')
        expect: true
    second:
      text: if (number[0] === '+') return number;
      message: leave a dial code as it is
      check: { name: a number with a dial code is kept, run: "normalise('+33123', 'DE')", expect: "+33123" }
    together:
      name: a number dialled with 00 keeps its own code
      run: normalise('0033123', 'DE')
      expect: "+33123"
    reason: A number that starts with 00 has no plus until it is rewritten, so it would get a second dial code.

fixes:
  - line: const bare = input.replace(' ', '');
    partial:
      text: const bare = input.replaceAll(' ', '');
      message: drop every space in a number
      check: { name: every space is dropped, run: "normalise('01 23 45', 'FR')", expect: "+3312345" }
    full:
      text: const bare = input.replace(/[ -]/g, '');
      message: drop dashes in a number
      check:
        name: dashes and spaces are dropped
        run: normalise('01-23 45 67', 'FR')
        expect: "+331234567"
    notes: [People group their figures, Grouping means nothing]

removals:
  - text: if (phone.startsWith('+49800')) return phone;
    message: mask freephone numbers too
    check: { name: a freephone number is masked, run: "mask('+498001234567')[0]", expect: "*" }
    notes: [Freephone lines are public, Belongs to a business]
