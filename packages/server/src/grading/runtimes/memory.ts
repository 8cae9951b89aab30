export const PAGE_BYTES = 64 * 1024;
export const PAGES_PER_MB = 16;

const BLANK = Buffer.alloc(PAGE_BYTES);

function pagesOf(buffer: ArrayBufferLike): Buffer[] {
  return Array.from({ length: buffer.byteLength / PAGE_BYTES }, (_, index) =>
    Buffer.from(buffer, index * PAGE_BYTES, PAGE_BYTES),
  );
}

/** Most pages are never used, and take no real memory as long as nothing writes to them. */
function write(page: Buffer, content: Buffer): void {
  if (!page.equals(content)) page.set(content);
}

export function fill({ buffer }: WebAssembly.Memory, image: SharedArrayBuffer): void {
  const pages = pagesOf(buffer);
  for (const [index, content] of pagesOf(image).entries()) write(pages[index] as Buffer, content);
}

/**
 * Gives a function that puts a memory back as it is now, or as much of it as has been used. It must not have grown in
 * between. What it has in common with the image that it was filled from is not copied.
 */
export function snapshot(
  { buffer }: WebAssembly.Memory,
  image?: SharedArrayBuffer,
): (usedBytes?: number) => void {
  const known = image ? pagesOf(image) : [];
  const pages = pagesOf(buffer).map((page, index) => ({
    page,
    saved: [BLANK, known[index]].find((other) => other?.equals(page)) ?? Buffer.from(page),
  }));
  return (usedBytes = buffer.byteLength) => {
    for (const { page, saved } of pages.slice(0, Math.ceil(usedBytes / PAGE_BYTES))) write(page, saved);
  };
}
