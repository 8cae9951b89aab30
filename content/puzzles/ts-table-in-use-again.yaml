title: A table finds a reader
tier: 2
concepts: [delete-vs-modify, unions]
path: src/parcel.ts

base: |
  export type Size = 'small' | 'large';

  const GRAMS: Record<Size, number> = { small: 500, large: 2000 };

  export function price(size: Size): number {
    return size === 'small' ? 4 : 7;
  }

  export function label(size: Size): string {
    return `A ${size} parcel`;
  }

local:
  branch: main
  message: Print the weight limit, which is now 5 kg for a large parcel
  text: |
    export type Size = 'small' | 'large';

    const GRAMS: Record<Size, number> = { small: 500, large: 5000 };

    export function price(size: Size): number {
      return size === 'small' ? 4 : 7;
    }

    export function label(size: Size): string {
      return `A ${size} parcel, up to ${GRAMS[size]} g`;
    }

remote:
  branch: chore/prices
  message: A large parcel costs 8; remove a table that nothing reads
  text: |
    export type Size = 'small' | 'large';

    export function price(size: Size): number {
      return size === 'small' ? 4 : 8;
    }

    export function label(size: Size): string {
      return `A ${size} parcel`;
    }

checks:
  - name: the label has the new limit
    for: local
    run: label('large')
    expect: A large parcel, up to 5000 g
  - name: a large parcel costs 8
    for: remote
    run: price('large')
    expect: 8

answers:
  - accepted: [local, both-local-first, both-remote-first]
    hint: Read the merged `label`. Does anything read the table now?
    why: >-
      chore/prices removed `GRAMS` only because nothing read it. The new label from main does, so
      the table has to stay.
