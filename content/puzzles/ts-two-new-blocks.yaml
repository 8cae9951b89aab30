title: Two new cases
tier: 2
concepts: [unions, independent-additions]
path: src/blocks.ts

base: |
  export type Block =
    | { kind: 'heading'; text: string }
    | { kind: 'rule' };

  export function render(block: Block): string {
    switch (block.kind) {
      case 'heading':
        return `# ${block.text}`;
      case 'rule':
        return '---';
    }
  }

local:
  branch: main
  message: Add quotations
  text: |
    export type Block =
      | { kind: 'quote'; text: string }
      | { kind: 'heading'; text: string }
      | { kind: 'rule' };

    export function render(block: Block): string {
      switch (block.kind) {
        case 'heading':
          return `# ${block.text}`;
        case 'quote':
          return `> ${block.text}`;
        case 'rule':
          return '---';
      }
    }

remote:
  branch: feature/list-items
  message: Add list items
  text: |
    export type Block =
      | { kind: 'heading'; text: string }
      | { kind: 'item'; text: string }
      | { kind: 'rule' };

    export function render(block: Block): string {
      switch (block.kind) {
        case 'heading':
          return `# ${block.text}`;
        case 'item':
          return `- ${block.text}`;
        case 'rule':
          return '---';
      }
    }

checks:
  - name: a quotation is rendered
    for: local
    run: "render({ kind: 'quote', text: 'Hi' })"
    expect: "> Hi"
  - name: a list item is rendered
    for: remote
    run: "render({ kind: 'item', text: 'Milk' })"
    expect: "- Milk"
  - name: the old blocks are unchanged
    for: merge
    run: "[render({ kind: 'heading', text: 'Hi' }), render({ kind: 'rule' })]"
    expect: ["# Hi", "---"]

answers:
  - accepted: [both-local-first, both-remote-first]
    hint: "Which members does `Block` have after the merge?"
    why: >-
      Git merged both new members into the union, so the switch needs both cases. Each case
      returns, so their order does not matter.
