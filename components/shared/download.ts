/** The browser reads the file after the click has returned, so its address must outlive the call. */
const KEEP_ADDRESS_MS = 10_000;

/** Offers text or bytes as a file to save. */
export function download(fileName: string, content: BlobPart, type = 'application/json'): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_ADDRESS_MS);
}
