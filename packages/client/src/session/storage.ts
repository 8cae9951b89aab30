type Area = 'localStorage' | 'sessionStorage';

// A browser may forbid storage, or have none left. The game then goes on without a memory.

export function load<T>(area: Area, key: string): T | undefined {
  try {
    return JSON.parse(window[area].getItem(`mergerace.${key}`) ?? '');
  } catch {
    return undefined;
  }
}

export function save(area: Area, key: string, value: unknown): void {
  try {
    window[area].setItem(`mergerace.${key}`, JSON.stringify(value));
  } catch {}
}
