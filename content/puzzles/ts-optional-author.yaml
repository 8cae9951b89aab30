title: A post without an author
tier: 1
concepts: [same-intent, null-check]
path: src/byline.ts

base: |
  export interface Post {
    title: string;
    author?: { name: string };
  }

  export function byline(post: Post): string {
    const { author } = post;
    return `By ${author!.name}`;
  }

local:
  branch: main
  message: Call a post without an author anonymous
  text: |
    export interface Post {
      title: string;
      author?: { name: string };
    }

    export function byline(post: Post): string {
      const { author } = post;
      if (!author) return 'Anonymous';
      return `By ${author!.name}`;
    }

remote:
  branch: fix/missing-author
  message: Do not crash on a post that has no author
  text: |
    export interface Post {
      title: string;
      author?: { name: string };
    }

    export function byline(post: Post): string {
      const { author } = post;
      if (author === undefined) return 'Anonymous';
      return `By ${author!.name}`;
    }

checks:
  - name: a post without an author is anonymous
    for: local
    run: "byline({ title: 'Hello' })"
    expect: "Anonymous"
  - name: an undefined author does not crash
    for: remote
    run: "byline({ title: 'Hello', author: undefined })"
    expect: "Anonymous"
  - name: an author is still named
    for: merge
    run: "byline({ title: 'Hello', author: { name: 'Ada' } })"
    expect: "By Ada"

answers:
  - accepted: [local, remote, both-local-first, both-remote-first]
    hint: "Which values can `author` have? Try each on both guards."
    why: >-
      `author` is an object or `undefined`, so the two guards stop the same posts, and any pick
      works. The `!` in the last line only silenced the compiler, and never guarded anything.
