title: Upload, verify, go live
tier: 3
concepts: [async, same-intent, order-matters]
path: src/deploy.ts

base: |
  export interface Host {
    put(file: string): Promise<void>;
    note(text: string): void;
    verify(): Promise<void>;
    publish(): Promise<void>;
  }

  export async function deploy(
    host: Host,
    files: readonly string[],
  ): Promise<void> {
    files.forEach((f) => host.put(f));
    host.note('uploaded');
  }

local:
  branch: main
  message: Upload one file at a time; verify the files before anyone can see them
  text: |
    export interface Host {
      put(file: string): Promise<void>;
      note(text: string): void;
      verify(): Promise<void>;
      publish(): Promise<void>;
    }

    export async function deploy(
      host: Host,
      files: readonly string[],
    ): Promise<void> {
      for (const f of files) await host.put(f);
      host.note('uploaded');
      await host.verify();
    }

remote:
  branch: feature/go-live
  message: Wait for the uploads, and make the site public
  text: |
    export interface Host {
      put(file: string): Promise<void>;
      note(text: string): void;
      verify(): Promise<void>;
      publish(): Promise<void>;
    }

    export async function deploy(
      host: Host,
      files: readonly string[],
    ): Promise<void> {
      await Promise.all(
        files.map((f) => host.put(f)),
      );
      host.note('uploaded');
      await host.publish();
    }

checks:
  - name: each file is uploaded once, one at a time
    for: local
    run: |
      const seen: string[] = [];
      const put = async (file: string) => {
        seen.push(`start ${file}`);
        await null;
        seen.push(`end ${file}`);
      };
      deploy({ put, note() {}, async verify() {}, async publish() {} }, ['a', 'b']).then(() => seen)
    expect: ["start a", "end a", "start b", "end b"]
  - name: the uploads end before the next step
    for: remote
    run: |
      const seen: string[] = [];
      const put = async (file: string) => {
        await null;
        seen.push(file);
      };
      const note = (text: string) => seen.push(text);
      deploy({ put, note, async verify() {}, async publish() {} }, ['a', 'b']).then(() => seen)
    expect: ["a", "b", "uploaded"]
  - name: files that fail verification are never published
    for: local
    run: |
      const seen: string[] = [];
      const verify = () => Promise.reject(new Error('corrupt'));
      const publish = async () => seen.push('published');
      deploy({ async put() {}, note() {}, verify, publish }, ['a']).catch(() => {}).then(() => seen)
    expect: []
  - name: the files are verified
    for: local
    run: |
      const seen: string[] = [];
      const verify = async () => seen.push('verified');
      deploy({ async put() {}, note() {}, verify, async publish() {} }, ['a']).then(() => seen)
    expect: ["verified"]
  - name: a failure to publish reaches the caller
    for: remote
    run: |
      const seen: string[] = [];
      const publish = () => Promise.reject(new Error('offline'));
      deploy({ async put() {}, note() {}, async verify() {}, publish }, ['a']).catch((error) => seen.push(error.message)).then(() => seen)
    expect: ["offline"]
  - name: the site is published
    for: remote
    run: |
      const seen: string[] = [];
      const publish = async () => seen.push('published');
      deploy({ async put() {}, note() {}, async verify() {}, publish }, ['a']).then(() => seen)
    expect: ["published"]

answers:
  - accepted: [local]
    hint: Both versions wait. Which one also does what the other commit message asks?
    why: >-
      The loop from main waits for every upload, as feature/go-live wanted, and sends one file at
      a time. `Promise.all` would send them all at once, and keeping both would send each file
      twice.
  - accepted: [both-local-first]
    hint: "What can visitors see if `verify` rejects?"
    why: >-
      main wants the files verified before anyone sees them, so `verify` comes first. If it
      rejects, `publish` is never reached.
