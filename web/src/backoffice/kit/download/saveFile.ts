const KEEP_FILE_MS = 60_000;

/** Hands a file to the browser, as if a link to it had been clicked. */
export function saveFile(content: Blob, name: string) {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
}
