type Area = 'localStorage' | 'sessionStorage';

// A browser may forbid storage, or have none left. The game then goes on without a memory.

export function load<T>(area: Area, key: string): T | undefined {
  try {
    return JSON.parse(window[area].getItem(`mergerace.${key}`) ?? '');
  } catch {
    return undefined;
  }
}

/** Null deletes the key. */
export function save(area: Area, key: string, value: unknown): void {
  try {
    if (value === null) window[area].removeItem(`mergerace.${key}`);
    else window[area].setItem(`mergerace.${key}`, JSON.stringify(value));
  } catch {}
}

/** The keys of `localStorage` that start with `prefix`, without it. */
export function keysUnder(prefix: string): string[] {
  const start = `mergerace.${prefix}`;
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(start) ? key.slice(start.length) : []));
  } catch {
    return [];
  }
}

const RECENT_FORMAT = 1;

/** A map in `localStorage` that keeps only its latest entries. One that a later version stored is left as it is. */
export class Recent<T> {
  readonly #name: string;
  readonly #limit: number;
  /** Stands in where storage cannot be used. */
  #inMemory: [string, T][] = [];

  constructor(name: string, limit: number) {
    this.#name = name;
    this.#limit = limit;
  }

  /** The latest first. */
  entries(): [string, T][] {
    const stored = this.#stored();
    return stored?.format === RECENT_FORMAT ? stored.entries : this.#inMemory;
  }

  get(key: string): T | undefined {
    return this.entries().find(([other]) => other === key)?.[1];
  }

  /** Undefined deletes the entry. */
  set(key: string, value: T | undefined): void {
    const entries = this.entries().filter(([other]) => other !== key);
    if (value !== undefined) entries.unshift([key, value]);
    this.#inMemory = entries.slice(0, this.#limit);
    if ((this.#stored()?.format ?? 0) <= RECENT_FORMAT)
      save('localStorage', this.#name, { format: RECENT_FORMAT, entries: this.#inMemory });
  }

  #stored(): { format: number; entries: [string, T][] } | undefined {
    return load('localStorage', this.#name);
  }
}
