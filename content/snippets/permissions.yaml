path: src/auth/permissions.js
branches: [feature/roles, fix/access-checks]

text: |
  const GRANTS = {
    viewer: ['read'],
    editor: ['read', 'write'],
  };

  function grants(role, action) {
    const allowed = GRANTS[role] ?? [];
    return allowed.includes(action);
  }

  export function can(user, verb, doc) {
    const byRole = grants(user.role, verb);
    const open = doc.public && verb === 'read';
    return Boolean(byRole || open);
  }

  // Staff see the support tools
  export function isStaff(account) {
    const email = account.email;
    if (account.id === 1) return true;
    const ours = email.includes('corp.test');
    return ours && account.verified;
  }

checks:
  - name: an editor may write, a viewer may not
    run: "['editor', 'viewer'].map((role) => can({ id: 5, role }, 'write', {}))"
    expect: [true, false]
  - name: anyone may read a public document
    run: "['read', 'write'].map((verb) => can({ id: 5 }, verb, { public: true }))"
    expect: [true, false]
  - name: a verified company address is staff
    run: "[true, false].map((verified) => isStaff({ email: 'it@corp.test', verified }))"
    expect: [true, false]
  - name: another address is not staff
    run: "isStaff({ email: 'it@else.test', verified: true })"
    expect: false

variables:
  - name: email
    renames: [address, mail, login]
    notes: [Stored in lower case, As given at sign-up]
  - name: action
    renames: [right, deed, task]
    notes: [An unknown role has no rights, Looks at the role alone]
  - name: byRole
    renames: [granted, entitled, inRole]
    notes: [The same for every document, What the role alone gives]

comments:
  - above: const GRANTS = {
    notes: [What each role may do, Roles do not inherit from each other, Rights by role]

twins:
  - after: export function isStaff(account) {
    spellings:
      - if (!account) return false;
      - if (account == null) return false;
    messages: [treat visitors as not staff, stop isStaff(null) from crashing]
    check: { name: a visitor is not staff, run: isStaff(null), expect: false }

entries:
  - after: "viewer: ['read'],"
    options:
      - text: "reviewer: ['read', 'comment'],"
        message: add a reviewer role
        check:
          name: a reviewer may comment
          run: "can({ id: 5, role: 'reviewer' }, 'comment', {})"
          expect: true
      - text: "auditor: ['read', 'export'],"
        message: add an auditor role
        check:
          name: an auditor may export
          run: "can({ id: 5, role: 'auditor' }, 'export', {})"
          expect: true
      - text: "janitor: ['read', 'archive'],"
        message: add a janitor role
        check:
          name: a janitor may archive
          run: "can({ id: 5, role: 'janitor' }, 'archive', {})"
          expect: true

steps:
  - after: export function can(user, verb, doc) {
    first:
      text: if (user.suspended) return false;
      message: deny suspended users everything
      check:
        name: a suspended editor may not write
        run: "can({ id: 5, role: 'editor', suspended: true }, 'write', {})"
        expect: false
    second:
      text: if (doc.ownerId === user.id) return true;
      message: give owners full rights
      check: { name: an owner may delete, run: "can({ id: 5 }, 'delete', { ownerId: 5 })", expect: true }
    together:
      name: a suspended owner may not delete
      run: "can({ id: 5, suspended: true }, 'delete', { ownerId: 5 })"
      expect: false
    reason: Suspension denies everything, so it has to be looked at before any rule that says yes.

fixes:
  - line: const ours = email.includes('corp.test');
    partial:
      text: const ours = email.endsWith('corp.test');
      message: keep corp.test.biz out of staff
      check:
        name: a longer domain is not staff
        run: "isStaff({ email: 'it@corp.test.biz', verified: true })"
        expect: false
    full:
      text: const ours = email.endsWith('@corp.test');
      message: keep notcorp.test out of staff
      check:
        name: a look-alike domain is not staff
        run: "isStaff({ email: 'it@notcorp.test', verified: true })"
        expect: false
    notes: [The company's own domain, Contractors have other addresses]

removals:
  - text: if (account.id === 1) return true;
    message: stop trusting the first account
    check:
      name: the first account is not special
      run: "isStaff({ id: 1, email: 'it@else.test', verified: true })"
      expect: false
    notes: [Made by the installer, The very first sign-up]
