title: The password rules
path: accounts/password.js

base: |
  // Whether a new password is good enough.
  export function isAllowed(password) {
    return password.length >= 8;
  }

checks:
  - name: '"meadow42" is allowed'
    run: isAllowed('meadow42')
    expect: true
  - name: '"fern123" is too short'
    run: isAllowed('fern123')
    expect: false

rounds:
  - tickets:
      - title: Ask for a digit
        branch: feature/digit
        text: >-
          Plain words are too easy to guess. Make `isAllowed` return `false` for a password with no digit, 0 to 9,
          anywhere in it. In JavaScript, `/[0-9]/.test(text)` tells whether a text has one.
        checks:
          - name: '"buttercup" has no digit and is refused'
            run: isAllowed('buttercup')
            expect: false
          - name: '"butter0cup" is allowed'
            run: isAllowed('butter0cup')
            expect: true
        changes:
          - edits:
              - replace: return password.length >= 8;
                with: return password.length >= 8 && /[0-9]/.test(password);
          - edits:
              - replace: return password.length >= 8;
                with: |
                  if (!/[0-9]/.test(password)) return false;
                  return password.length >= 8;
          - edits:
              - replace: return password.length >= 8;
                with: |
                  const digits = [...password].filter((c) => c >= '0' && c <= '9');
                  return digits.length > 0 && password.length >= 8;

      - title: Refuse more than 20 characters
        branch: fix/longest-password
        text: >-
          The door keypad cannot take long passwords. Make `isAllowed` return `false` for a password of more than 20
          characters. Exactly 20 is fine.
        checks:
          - name: 21 characters are refused
            run: isAllowed('a'.repeat(20) + '1')
            expect: false
          - name: 20 characters are allowed
            run: isAllowed('a'.repeat(19) + '1')
            expect: true
        changes:
          - edits:
              - replace: return password.length >= 8;
                with: return password.length >= 8 && password.length <= 20;
          - edits:
              - replace: return password.length >= 8;
                with: |
                  if (password.length > 20) return false;
                  return password.length >= 8;
          - edits:
              - replace: return password.length >= 8;
                with: |
                  const size = password.length;
                  return size >= 8 && size < 21;

    merged: |
      // Whether a new password is good enough.
      export function isAllowed(password) {
        return password.length >= 8 && password.length <= 20
          && /[0-9]/.test(password);
      }
    why: >-
      Each ticket adds a rule to the same answer. A password has to meet all three, so a right merge joins them with
      `&&`. A second `return` under the first would never run.
