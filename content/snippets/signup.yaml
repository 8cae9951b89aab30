path: src/forms/signup.js
branches: [feature/signup-form, fix/form-errors]

text: |
  export const MIN_AGE = 16;

  const RULES = {
    email: (v) => v.includes('@'),
    age: (v) => Number(v) >= MIN_AGE,
    fax: (v) => v.length > 6,
    city: (v) => v.length > 0,
  };

  export function isValid(field, raw) {
    const rule = RULES[field] ?? (() => true);
    let value = raw;
    return rule(value);
  }

  // Gives the names of the fields to correct
  export function errors(form) {
    const names = Object.keys(form);
    return names.filter((name) => {
      return !isValid(name, form[name]);
    });
  }

  export function wantsNews(answer) {
    const ticked = answer === 'on';
    return ticked ? 'weekly' : 'never';
  }

checks:
  - name: a good form has no errors
    run: "errors({ email: 'a@b.test', age: `${MIN_AGE}`, city: 'Oslo' })"
    expect: []
  - name: each bad field is named
    run: "errors({ email: 'nope', age: `${MIN_AGE - 1}`, city: '' })"
    expect: [email, age, city]
  - name: a field without a rule is accepted
    run: isValid('motto', 'hello')
    expect: true
  - name: only a ticked box subscribes
    run: "['on', undefined].map(wantsNews)"
    expect: [weekly, never]

variables:
  - name: answer
    renames: [checkbox, choice, reply]
    notes: [How often the newsletter is sent, Nobody is subscribed by default]
  - name: form
    renames: [inputs, posted, body]
    notes: [Empty when all is well, Looks only at what was sent]
  - name: rule
    renames: [test, accepts, passes]
    notes: [Looked up by field name, Not every field has one]

constants:
  - name: MIN_AGE
    values: [13, 14, 15, 17, 18, 21]
    notes: [Set by the terms of service, In whole years]

comments:
  - above: export function isValid(field, raw) {
    notes: [Also runs as the user types, Judges one input by itself, Gives true or false]

twins:
  - after: export function errors(form) {
    spellings:
      - if (!form) return ['email'];
      - if (form == null) return ['email'];
    messages: [ask for an email on an empty post, survive a post with no body]
    check: { name: an empty post asks for an email, run: errors(null), expect: [email] }

entries:
  - after: "email: (v) => v.includes('@'),"
    options:
      - text: 'zip: (v) => /^\d{5}$/.test(v),'
        message: check the zip code
        check:
          name: a zip code has five digits
          run: "['12345', '123'].map((v) => isValid('zip', v))"
          expect: [true, false]
      - text: "bio: (v) => v.length <= 160,"
        message: limit the length of a bio
        check:
          name: a bio has at most 160 characters
          run: "[160, 161].map((n) => isValid('bio', 'x'.repeat(n)))"
          expect: [true, false]
      - text: "site: (v) => v.startsWith('https://'),"
        message: require https for a website
        check:
          name: a website must use https
          run: "['https://a.test', 'ftp://a.test'].map((v) => isValid('site', v))"
          expect: [true, false]

steps:
  - after: let value = raw;
    first:
      text: if (value === null) return false;
      message: reject a null field
      check: { name: a null field is invalid, run: "isValid('city', null)", expect: false }
    second:
      text: value = value.trim();
      message: ignore spaces round an answer
      check: { name: a city of only spaces is invalid, run: "isValid('city', '  ')", expect: false }
    together:
      name: a null field is rejected without a crash
      run: "errors({ email: null, city: ' ' })"
      expect: [email, city]
    reason: Calling trim() on null throws, so the guard has to come before it.

fixes:
  - line: const ticked = answer === 'on';
    partial:
      text: const ticked = ['on', '1'].includes(answer);
      message: take "1" as a tick
      check: { name: the value 1 subscribes, run: wantsNews('1'), expect: weekly }
    full:
      text: const ticked = Boolean(answer);
      message: take any sent value as a tick
      check:
        name: any sent value subscribes
        run: "['yes', '1', 'true'].map(wantsNews)"
        expect: [weekly, weekly, weekly]
    notes: [Browsers omit an unticked box, Reads the newsletter box]

removals:
  - text: "fax: (v) => v.length > 6,"
    message: stop checking fax numbers
    check: { name: a blank fax number is accepted, run: "isValid('fax', '')", expect: true }
    notes: [Trade accounts still send these, Allows for short local numbers]
