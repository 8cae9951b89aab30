/** Hands a file to the browser as a download. */
export function saveFile(file: Blob, download: string): void {
  Object.assign(document.createElement('a'), { href: URL.createObjectURL(file), download }).click();
}
