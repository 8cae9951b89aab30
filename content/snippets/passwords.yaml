path: src/auth/passwords.js
branches: [feature/password-rules, fix/weak-passwords]

text: |
  export const MIN_LENGTH = 10;

  const COMMON = new Set([
    'password',
    'letmein',
  ]);

  export function isCommon(attempt) {
    let word = attempt.toLowerCase();
    return COMMON.has(word);
  }

  // Empty when the password is acceptable
  export function faults(secret, user) {
    const found = [];
    const size = [...secret].length;
    if (size < MIN_LENGTH) found.push('short');
    if (isCommon(secret)) found.push('common');
    if (size > 20) found.push('long');
    if (user.old === secret) found.push('used');
    if (secret === user.login) {
      found.push('personal');
    }
    return found;
  }

checks:
  - name: a password of the least length is fine
    run: "faults('x'.repeat(MIN_LENGTH), { login: 'admin' })"
    expect: []
  - name: a shorter password is refused
    run: "faults('x'.repeat(MIN_LENGTH - 1), { login: 'admin' })"
    expect: [short]
  - name: the login itself is refused
    run: "faults('admin', { login: 'admin' })"
    expect: [short, personal]
  - name: the last password cannot be used again
    run: "faults('tulip', { login: 'admin', old: 'tulip' })"
    expect: [short, used]
  - name: a common password is spotted in capitals
    run: isCommon('LetMeIn')
    expect: true

variables:
  - name: user
    renames: [owner, person, holder]
    notes: [Lists every rule that is broken, The form shows these as hints]
  - name: size
    renames: [count, chars, total]
    notes: [Counts code points, Not UTF-16 units]

constants:
  - name: MIN_LENGTH
    values: [7, 8, 9, 12, 14, 16]
    notes: [Set by the security policy, For new passwords only]

comments:
  - above: const COMMON = new Set([
    notes: [Seen most often in leaks, Keep these in lower case, The first guesses of any attacker]

twins:
  - after: export function isCommon(attempt) {
    spellings:
      - if (!attempt) return false;
      - if (attempt == null) return false;
    messages: [allow for an unset password, stop isCommon(null) from crashing]
    check: { name: an unset password is not a common one, run: isCommon(null), expect: false }

entries:
  - after: "'letmein',"
    options:
      - text: "'qwerty',"
        message: ban qwerty
        check: { name: qwerty is common, run: isCommon('qwerty'), expect: true }
      - text: "'welcome',"
        message: ban welcome
        check: { name: welcome is common, run: isCommon('welcome'), expect: true }
      - text: "'changeme',"
        message: ban changeme
        check: { name: changeme is common, run: isCommon('changeme'), expect: true }
      - text: "'sunshine',"
        message: ban sunshine
        check: { name: sunshine is common, run: isCommon('sunshine'), expect: true }

steps:
  - after: let word = attempt.toLowerCase();
    first:
      text: word = word.replace(/\d+$/, '');
      message: ignore an ending such as 2020
      check: { name: digits at the end are ignored, run: isCommon('letmein2020'), expect: true }
    second:
      text: word = word.replaceAll('0', 'o');
      message: see through 0 written for o
      check: { name: a zero is read as the letter o, run: isCommon('passw0rd'), expect: true }
    together:
      name: both disguises at once are seen through
      run: isCommon('passw0rd2020')
      expect: true
    reason: Once its zeros have become letters, an ending such as 2020 is no longer a run of digits.

fixes:
  - line: if (secret === user.login) {
    partial:
      text: if (secret.startsWith(user.login)) {
      message: refuse the login plus a suffix
      check:
        name: the login plus a suffix is refused
        run: "faults('admin99', { login: 'admin' }).includes('personal')"
        expect: true
    full:
      text: if (secret.includes(user.login)) {
      message: refuse the login in any position
      check:
        name: the login in the middle is refused
        run: "faults('myadmin9', { login: 'admin' }).includes('personal')"
        expect: true
    notes: [Too easy to guess, Logins are public]

removals:
  - text: if (size > 20) found.push('long');
    message: allow long passphrases
    check:
      name: a long passphrase is fine
      run: "faults('x'.repeat(40), { login: 'admin' })"
      expect: []
    notes: [The old column was this wide, Limit of the first database]
