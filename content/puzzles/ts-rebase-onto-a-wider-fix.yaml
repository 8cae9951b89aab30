title: Upstream went further
tier: 2
concepts: [rebase, superset]
path: src/guests.ts
operation: rebase

base: |
  export class GuestList {
    private readonly seen = new Set<string>();

    /** Whether the guest is new. */
    invite(email: string): boolean {
      const key = email;
      if (this.seen.has(key)) return false;
      this.seen.add(key);
      return true;
    }
  }

local:
  branch: main
  message: Ignore case and stray spaces in addresses
  text: |
    export class GuestList {
      private readonly seen = new Set<string>();

      /** Whether the guest is new. */
      invite(email: string): boolean {
        const key = email.trim().toLowerCase();
        if (this.seen.has(key)) return false;
        this.seen.add(key);
        return true;
      }
    }

remote:
  branch: fix/double-invites
  message: Addresses that differ only in case are one guest
  text: |
    export class GuestList {
      private readonly seen = new Set<string>();

      /** Whether the guest is new. */
      invite(email: string): boolean {
        const key = email.toLowerCase();
        if (this.seen.has(key)) return false;
        this.seen.add(key);
        return true;
      }
    }

checks:
  - name: stray spaces make no new guest
    for: local
    run: |
      const list = new GuestList();
      [list.invite('ada@example.org'), list.invite(' ada@example.org ')]
    expect: [true, false]
  - name: capitals make no new guest
    for: remote
    run: |
      const list = new GuestList();
      [list.invite('ada@example.org'), list.invite('Ada@Example.org')]
    expect: [true, false]
  - name: another address is a new guest
    for: merge
    run: |
      const list = new GuestList();
      [list.invite('ada@example.org'), list.invite('bo@example.org')]
    expect: [true, true]

answers:
  - accepted: [local]
    hint: Does your commit do anything that upstream does not do by now?
    why: >-
      main already ignores case, and trims spaces as well, so your commit has nothing left to add.
      In a rebase "ours" is upstream, and taking your own line would undo the trimming.
