export const PAGE_BYTES = 64 * 1024;
export const PAGES_PER_MB = 16;

/**
 * Gives a function that puts a WebAssembly memory back as it is now. The memory must not have grown in between.
 * The function may be told that nothing has been written beyond a certain byte.
 */
export function snapshot({ buffer }: WebAssembly.Memory): (usedBytes?: number) => void {
  const blank = Buffer.alloc(PAGE_BYTES);
  const pages = Array.from({ length: buffer.byteLength / PAGE_BYTES }, (_, index) => {
    const page = Buffer.from(buffer, index * PAGE_BYTES, PAGE_BYTES);
    return { page, saved: page.equals(blank) ? blank : Buffer.from(page) };
  });
  return (usedBytes = buffer.byteLength) => {
    // Most pages are never used, and take no real memory as long as nothing writes to them.
    for (const { page, saved } of pages.slice(0, Math.ceil(usedBytes / PAGE_BYTES)))
      if (!page.equals(saved)) page.set(saved);
  };
}
