title: A fix for a rule that moved house
tier: 5
concepts: [deleted-file, several-files]
base:
  form.js: |
    import { isPostcode } from './postcode.js';
    import { isName } from './rules.js';

    export function isValid({ name, postcode }) {
      return isName(name) && isPostcode(postcode);
    }
  postcode.js: |
    export function isPostcode(text) {
      return /^\d{5}$/.test(text);
    }
  rules.js: |
    export function isName(text) {
      return text.trim().length > 0;
    }

    export function isEmail(text) {
      return /^\S+@\S+$/.test(text);
    }
local:
  branch: fix/postcodes
  message: Accept a postcode with spaces around it
  files:
    postcode.js: |
      export function isPostcode(text) {
        return /^\d{5}$/.test(text.trim());
      }
remote:
  branch: main
  message: Gather the form's rules in one file
  files:
    form.js: |
      import { isName, isPostcode } from './rules.js';

      export function isValid({ name, postcode }) {
        return isName(name) && isPostcode(postcode);
      }
    postcode.js: null
    rules.js: |
      export function isName(text) {
        return text.trim().length > 0;
      }

      export function isEmail(text) {
        return /^\S+@\S+$/.test(text);
      }

      export function isPostcode(text) {
        return /^\d{5}$/.test(text);
      }
checks:
  - name: spaces around a postcode are accepted
    for: local
    file: form.js
    run: "isValid({ name: 'Ada', postcode: ' 10115 ' })"
    expect: true
  - name: rules.js knows a postcode
    for: remote
    file: rules.js
    run: "['10115', '101'].map((text) => isPostcode(text))"
    expect: [true, false]
answers:
  - file: postcode.js
    edits:
      - file: rules.js
        replaces: "  return /^\\d{5}$/.test(text);"
        text: "  return /^\\d{5}$/.test(text.trim());"
    why: main moved `isPostcode` to rules.js, without the fix from fix/postcodes. Keeping the old file would fix a copy that nothing calls.
    hint: Which file does form.js take `isPostcode` from?
