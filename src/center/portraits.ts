import { hashText } from '../holdem/shuffle.js';
import { CenterError } from './errors.js';
import { demandSize } from './files.js';
import { MAX_PORTRAIT_BYTES, MAX_UPLOAD_BYTES, PORTRAIT_SIDE } from './limits.js';
import { AGENTS, PORTRAITS, TABLES, type PortraitRecord } from './records.js';
import { at, isSound, type Found, type RecordStore } from './store.js';

const UPLOAD = 'upload:';
const QUALITY = 0.85;
/** A picture that comes out too heavy is tried again at this share of its size. */
const SHRINK = 0.8;
const HEADER_BYTES = 12;
const SIGNATURES = { 'image/png': /^\x89PNG/, 'image/jpeg': /^\xff\xd8\xff/, 'image/webp': /^RIFF.{4}WEBP/s };

const toBinary = async (blob: Blob) =>
  Array.from(new Uint8Array(await blob.arrayBuffer()), (byte) => String.fromCharCode(byte)).join('');

/** By content: a file's name and declared type are often wrong. */
function imageTypeOf(binary: string): string {
  const [type] = Object.entries(SIGNATURES).find(([, signature]) => signature.test(binary)) ?? [];
  if (!type) throw new CenterError('not-image');
  return type;
}

/** Turns an upload into a small upright WebP (a PNG where the browser cannot write WebP). Needs a browser. */
export async function preparePortrait(file: Blob): Promise<Blob> {
  imageTypeOf(await toBinary(file.slice(0, HEADER_BYTES)));
  demandSize(file.size, MAX_UPLOAD_BYTES);
  const picture = await createImageBitmap(file).catch(() => Promise.reject(new CenterError('broken-image')));
  try {
    const { width, height } = picture;
    for (let scale = Math.min(1, PORTRAIT_SIDE / Math.max(width, height)); ; scale *= SHRINK) {
      const scaled = (side: number) => Math.max(1, Math.round(side * scale));
      const canvas = new OffscreenCanvas(scaled(width), scaled(height));
      // Drawn, because a bitmap that is only resized and handed over loses its Exif orientation in Chromium.
      const context = canvas.getContext('2d')!;
      context.imageSmoothingQuality = 'high';
      context.drawImage(picture, 0, 0, canvas.width, canvas.height);
      const blob = await canvas.convertToBlob({ type: 'image/webp', quality: QUALITY });
      if (blob.size <= MAX_PORTRAIT_BYTES) return blob;
    }
  } finally {
    picture.close();
  }
}

/** Pictures are kept by content, so agents and tables share them and a table keeps the one that it began with. */
const idOf = (base64: string) => UPLOAD + hashText(base64);

export function portraitRecord(base64: string): PortraitRecord {
  imageTypeOf(atob(base64));
  return { id: idOf(base64), base64 };
}

export async function packPortrait(blob: Blob): Promise<PortraitRecord> {
  demandSize(blob.size, MAX_PORTRAIT_BYTES);
  return portraitRecord(btoa(await toBinary(blob)));
}

export function unpackPortrait({ base64 }: PortraitRecord): Blob {
  const binary = atob(base64);
  return new Blob([Uint8Array.from(binary, (byte) => byte.charCodeAt(0))], { type: imageTypeOf(binary) });
}

/** A stored picture, if it is what its id says. */
export const soundPortrait = (found: Found<PortraitRecord>): PortraitRecord | undefined =>
  isSound(found) && found.id === idOf(found.base64) ? found : undefined;

const uploadsOf = (owners: readonly { portrait?: string }[]) =>
  new Set(owners.flatMap(({ portrait }) => (portrait?.startsWith(UPLOAD) ? portrait : [])));

/** The stored pictures of these agents or players, and how many more are there but cannot be read. */
export async function portraitsOf(
  store: RecordStore,
  owners: readonly { portrait?: string }[],
): Promise<{ portraits: PortraitRecord[]; unreadable: number }> {
  const stored: Found<PortraitRecord>[] = [];
  for (const id of uploadsOf(owners)) stored.push(await store.inspect(at(PORTRAITS, id)));
  const portraits = stored.flatMap((found) => soundPortrait(found) ?? []);
  return { portraits, unreadable: stored.filter(Boolean).length - portraits.length };
}

/** Deletes those of the pictures that no agent and no table shows any more. */
export async function releasePortraits(
  store: RecordStore,
  owners: readonly { portrait?: string }[],
): Promise<void> {
  const unused = uploadsOf(owners);
  if (!unused.size) return;
  const seated = (await store.list(TABLES)).flatMap(({ opponents }) => opponents);
  for (const { portrait = '' } of [...(await store.list(AGENTS)), ...seated]) unused.delete(portrait);
  await store.update([], (transaction) => unused.forEach((id) => transaction.delete(at(PORTRAITS, id))));
}
